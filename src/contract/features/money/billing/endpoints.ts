export * from './accounts.ts';
export * from './closing.ts';
export * from './invoices.ts';
export * from './payments.ts';
export * from './statements.ts';
