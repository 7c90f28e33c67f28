export const limits = {
  jsonBytes: 1_048_576,
  jsonValues: 20_000,
  nameLength: 200,
  commentLength: 2_000,
  textLength: 10_000,
  rangeDays: 400,
  passwordLength: { min: 8, max: 128 },
  euros: 100_000,
} as const;
