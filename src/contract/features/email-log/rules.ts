export const emailStatuses = ['sent', 'pending', 'error'] as const;
export type EmailStatus = (typeof emailStatuses)[number];

export const emailPageSize = 20;
export const lastEmailPage = 1_000_000;
