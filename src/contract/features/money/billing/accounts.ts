import { z } from 'zod';
import { endpoint } from '#contract/endpoint.ts';
import { Day, Euros, Month } from '#contract/fields.ts';
import { FamilyBalance, NewPayment } from './payments.ts';
import { Payment } from './statements.ts';

/* A payer's account, across months. */

const entry = {
  date: Day,
  amount: Euros.describe('Above zero when it adds to what the payer owes'),
  running: Euros.describe('Invoiced less paid, up to this entry'),
};

const AccountEntry = z.discriminatedUnion('kind', [
  z.object({ kind: z.enum(['invoice', 'credit_note']), ...entry, number: z.string(), month: Month }),
  z.object({ kind: z.literal('opening_balance'), ...entry }),
  z.object({
    kind: z.enum(['payment', 'refund']),
    ...entry,
    payment: Payment,
    allocations: z.array(z.object({ month: Month, amount: Euros })).describe('What is left over is a credit'),
  }),
]);

export type AccountEntry = z.output<typeof AccountEntry>;

export const FamilyAccount = FamilyBalance.extend({
  entries: z.array(AccountEntry).describe('Oldest first'),
});

export type FamilyAccount = z.output<typeof FamilyAccount>;

export const getAccount = endpoint('GET /api/parent/{id}/account', {
  summary: 'A payer’s statement of account: every invoice, credit note, payment and refund',
  answer: FamilyAccount,
});

export const downloadAccount = endpoint('GET /api/parent/{id}/account/pdf', {
  summary: 'The statement of account as a PDF',
  file: 'application/pdf',
});

const Months = z
  .array(Month)
  .max(120)
  .describe('The months that it settles first, in order. The rest goes to the oldest due');

export const receivePayment = endpoint('POST /api/parent/{id}/payments', {
  summary: 'Record a payment, for any number of months, or the refund of a credit',
  body: NewPayment.extend({ months: Months.optional() }),
  answer: Payment,
  status: 201,
});

export const reallocatePayment = endpoint('PATCH /api/parent/{id}/payments/{paymentId}', {
  summary: 'Change the months that a payment names',
  body: z.object({ months: Months }),
  answer: Payment,
});

export const voidAccountPayment = endpoint('DELETE /api/parent/{id}/payments/{paymentId}', {
  summary: 'Void a payment or a refund that was recorded by mistake',
});
