export const paymentMethods = ['transfer', 'cheque', 'cash', 'cesu', 'card'] as const;
export type PaymentMethod = (typeof paymentMethods)[number];
