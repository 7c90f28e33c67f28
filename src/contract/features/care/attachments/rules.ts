export const attachmentLimits = { files: 6, megabytes: 50 } as const;
