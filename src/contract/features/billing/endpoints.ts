import { z } from 'zod';
import { endpoint } from '#contract/endpoint.ts';
import { Day, Euros, Month } from '#contract/fields.ts';

const YearAndMonth = z.object({
  year: z.coerce.number<number>().int().min(1900).max(2199),
  month: z.coerce.number<number>().int().min(1).max(12),
});

const StatementId = z.object({ id: z.string() });

const Line = z.object({
  childId: z.string(),
  childName: z.string(),
  daysPresent: z.int(),
  ratePerDay: Euros,
  subtotal: Euros.describe('The child’s whole charge at this rate: daysPresent × ratePerDay'),
  share: z.int().describe('The payer’s percentage'),
  part: Euros.describe('What the payer owes of the subtotal'),
});

export const Statement = z.object({
  id: z.string(),
  month: Month,
  parent: z.object({
    id: z.string(),
    firstName: z.string(),
    lastName: z.string(),
    email: z.string().nullable(),
    phone: z.string().nullable(),
  }),
  status: z.enum(['draft', 'issued']),
  details: z.array(Line),
  adjustments: z.array(
    z.object({ id: z.string(), childName: z.string(), reason: z.string(), amount: Euros }),
  ),
  total: Euros.describe('The payer’s parts plus adjustments'),
  paid: z.boolean().optional().describe('Left out for a nanny, like balance and the invoice'),
  balance: Euros.optional().describe('Below zero, a credit'),
  invoiceNumber: z.string().nullable(),
  dueOn: Day.nullable(),
  createdAt: z.string().nullable().describe('When it was issued'),
  difference: Euros.optional().describe('For an admin: today’s facts less the invoice, when they differ'),
});
export type Statement = z.output<typeof Statement>;

const HeldBack = z.object({
  reason: z.enum(['no_payer', 'invoiced_to_another_guardian', 'negative_total']),
  name: z.string().describe('The child for no_payer, otherwise the payer'),
  amount: Euros,
  childId: z.string().optional(),
  recordId: z.string().optional(),
});
export type HeldBack = z.output<typeof HeldBack>;

const MonthReview = z.object({
  finished: z.boolean(),
  ready: z.object({ count: z.int(), total: Euros }),
  heldBack: z.array(HeldBack),
  warnings: z.array(z.enum(['missing_siret', 'missing_address'])),
  payersWithoutAddress: z.array(z.string()),
  sendsMail: z.boolean().describe('False without a mail server, and in the demo'),
  payersWithoutEmail: z.array(z.string()),
});
export type MonthReview = z.output<typeof MonthReview>;

export const listStatements = endpoint('GET /api/payment-history/{year}/{month}', {
  summary: 'The month’s statements, one for each payer',
  params: YearAndMonth,
  answer: z.array(Statement),
});

export const reviewMonth = endpoint('GET /api/payment-history/{year}/{month}/review', {
  summary: 'What closing the month would issue and hold back',
  params: YearAndMonth,
  answer: MonthReview,
});

export const closeMonth = endpoint('POST /api/payment-history/{year}/{month}/close', {
  summary: 'Issue the invoices of a finished month. Safe to repeat',
  params: YearAndMonth,
  answer: z.object({
    issued: z.array(z.object({ recordId: z.string(), invoiceNumber: z.string(), total: Euros })),
    heldBack: z.array(HeldBack),
  }),
});

export const downloadInvoice = endpoint('GET /api/payment-history/invoice/{id}', {
  summary: 'A statement’s latest invoice. 403 while it is a draft',
  params: StatementId,
  file: 'application/pdf',
});

export const setPaid = endpoint('PATCH /api/payment-history/{id}/paid', {
  summary: 'Record a payment of the balance, dated today, or void that payment',
  params: StatementId,
  body: z.object({ paid: z.boolean() }),
  answer: z.object({ record: Statement }),
});

export const getAmountsDue = endpoint('GET /api/parent/billing', {
  summary: 'Each payer’s total for a month, by parent id',
  query: z.object({ month: Month.optional() }),
  answer: z.record(z.string(), Euros),
});
