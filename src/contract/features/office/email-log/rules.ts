export const emailStatuses = ['sent', 'pending', 'error'] as const;

export const emailPageSize = 20;
export const lastEmailPage = 1_000_000;
