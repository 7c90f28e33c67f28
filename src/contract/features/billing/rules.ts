export const paymentMethods = ['transfer', 'cheque', 'cash', 'cesu', 'card'] as const;

/**
 * The lines of a contract that is billed by the hour. An occasional contract has `reserved` in place of an
 * instalment, and `attended` in place of `extra` when it reserves nothing.
 */
export const hourLineKinds = [
  'instalment',
  'settlement',
  'reserved',
  'attended',
  'extra',
  'deduction',
] as const;
export type HourLineKind = (typeof hourLineKinds)[number];

/**
 * What became of a reserved day that the child missed. An invoice is kept for ten years and handed to
 * others, so it never says why a child was away.
 */
export const dayRemarks = ['closure', 'deducted', 'waiting'] as const;
export type DayRemark = (typeof dayRemarks)[number];

/** A day that needs explaining: it changes the amount, or might have been expected to. */
export function isNotable(day: {
  extraMinutes: number;
  remark: DayRemark | null;
  stays: { to: string | null }[];
}): boolean {
  return day.extraMinutes > 0 || day.remark !== null || day.stays.some(({ to }) => to === null);
}

export const maxToleranceMinutes = 15;
