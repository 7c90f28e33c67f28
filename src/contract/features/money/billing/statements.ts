import { z } from 'zod';
import { endpoint } from '#contract/endpoint.ts';
import { Day, Euros, Id, Month } from '#contract/fields.ts';
import { countedKinds, dayRemarks, statedFigures, recordedMethods } from './rules.ts';

/* Reading a payer's month. */

export const YearAndMonth = z.object({
  year: z.coerce.number<number>().int().min(1900).max(2199),
  month: z.coerce.number<number>().int().min(1).max(12),
});

export const StatementId = z.object({ id: z.string() });

const Line = z.object({
  childId: z.string(),
  childName: z.string(),
  daysPresent: z.int(),
  ratePerDay: Euros,
  subtotal: Euros.describe('The child’s whole charge at this rate: daysPresent × ratePerDay'),
  share: z.int().describe('The payer’s percentage'),
  part: Euros.describe('What the payer owes of the subtotal'),
});

const hours = {
  minutes: z.int().describe('Below zero when deducted. For information on an instalment or a settlement'),
  subtotal: Euros.describe('The whole charge, whoever pays it'),
};

const HourLine = z.discriminatedUnion('kind', [
  z.object({
    kind: z.literal('instalment'),
    ...hours,
    instalment: z.object({
      rank: z.int(),
      count: z.int(),
      isPart: z.literal(true).optional().describe('For a part of a month'),
    }),
  }),
  z.object({
    kind: z.literal('settlement'),
    ...hours,
    settlement: z
      .object({ due: Euros, billed: Euros })
      .describe('What the contract cost up to its end, and what its instalments came to'),
  }),
  z.object({ kind: z.enum(countedKinds), ...hours }),
]);

const HourlyContract = z.object({
  childId: z.string(),
  childName: z.string(),
  contractId: z.string(),
  daysPresent: z.int().describe('Reserved or attended, and not deducted'),
  price: z
    .object({ hourlyRate: Euros, lines: z.array(HourLine), subtotal: Euros, share: z.int(), part: Euros })
    .optional()
    .describe('Left out for a nanny'),
});

const Span = z.object({ start: z.string(), end: z.string() });

const ExplainedContract = z.object({
  contractId: z.string(),
  childName: z.string(),
  hourlyRate: Euros,
  days: z.array(
    z.object({
      date: Day,
      reserved: Span.extend({ minutes: z.int(), slots: z.array(Span).optional() }).nullable(),
      stays: z
        .array(z.object({ from: z.string(), to: z.string().nullable() }))
        .describe('For a payer without authority, only on a day with extra hours'),
      extraMinutes: z.int(),
      deductedMinutes: z.int(),
      remark: z.enum(dayRemarks).nullable(),
    }),
  ),
});

export type ExplainedContract = z.output<typeof ExplainedContract>;

export const Adjustment = z.object({
  id: z.string(),
  childId: z.string(),
  childName: z.string(),
  reason: z.string(),
  amount: Euros.describe('Below zero, a discount'),
  excludedFrom: z.array(z.enum(statedFigures)).optional(),
  fee: z.object({ id: z.string() }).optional().describe('For a line that comes from the catalogue of fees'),
});

export const Payment = z.object({
  id: z.string(),
  date: Day,
  amount: Euros.describe('Below zero, a refund'),
  method: z.enum(recordedMethods),
  reference: z.string().nullable(),
  months: z.array(Month).describe('Those that it names, in order. The rest goes to the oldest due'),
});

export type Payment = z.output<typeof Payment>;

export const IssuedDocument = z.object({
  number: z.string(),
  kind: z.enum(['invoice', 'credit_note']),
  issuedOn: Day,
  total: Euros.describe('Below zero for a credit note'),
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
  status: z.enum(['draft', 'issued', 'cancelled']).describe('Cancelled: a credit note left nothing to bill'),

  details: z.array(Line).describe('What is billed by the day'),
  hourly: z.array(HourlyContract).optional().describe('What is billed by the hour. Left out when nothing is'),
  adjustments: z.array(Adjustment),
  total: Euros.describe('The payer’s parts plus adjustments'),
  paid: z.boolean().optional().describe('Left out for a nanny, like balance and the invoice'),
  balance: Euros.optional().describe('Below zero, a credit'),
  invoiceNumber: z.string().nullable(),
  dueOn: Day.nullable(),
  awaitsDebit: z
    .literal(true)
    .optional()
    .describe('It is past its due date, but a direct debit is to pay it, so it is not overdue'),
  createdAt: z.string().nullable().describe('When it was issued'),
  difference: Euros.optional().describe('For an admin: today’s facts less the invoice, when they differ'),
  adjustmentsNow: z.array(Adjustment).optional().describe('For an admin, when they are not the invoice’s'),
  refundable: Euros.optional().describe('What can be refunded on it. Left out when nothing can'),
  payments: z
    .array(Payment)
    .optional()
    .describe('Those that name it first, oldest first. Left out when there is none'),
  carried: z
    .array(
      z.object({
        amount: Euros,
        month: Month.nullable(),
        payment: Payment.optional(),
        isOffset: z.boolean().optional().describe('An invoice below zero settles another: no money moved'),
      }),
    )
    .optional()
    .describe(
      'From another payment or another month’s credit, or below zero to another month. Left out when nothing is',
    ),
  documents: z.array(IssuedDocument).optional().describe('Oldest first. Left out when there is none'),
});

export type Statement = z.output<typeof Statement>;

export const listStatements = endpoint('GET /api/payment-history/{year}/{month}', {
  summary: 'The month’s statements, one for each payer',
  params: YearAndMonth,
  answer: z.array(Statement),
});

export const exportMonth = endpoint('GET /api/payment-history/{year}/{month}/export', {
  summary: 'The month’s statements as CSV',
  params: YearAndMonth,
  query: z.object({ parentId: Id.optional() }),
  file: 'text/csv',
});

export const explainStatement = endpoint('GET /api/payment-history/{id}/days', {
  summary: 'A statement’s contracts that are billed by the hour, day by day',
  params: StatementId,
  answer: z.array(ExplainedContract),
});

export const getAmountsDue = endpoint('GET /api/parent/billing', {
  summary: 'Each payer’s total for a month, by parent id',
  query: z.object({ month: Month.optional() }),
  answer: z.record(z.string(), Euros),
});
