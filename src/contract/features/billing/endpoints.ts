export * from './invoices.ts';
export * from './payments.ts';
export * from './statements.ts';
