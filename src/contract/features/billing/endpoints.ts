import { z } from 'zod';
import { endpoint } from '#contract/endpoint.ts';
import { Amount, Day, DayOrInstant, Euros, Id, idList, Month, Name, problem } from '#contract/fields.ts';
import { limits } from '#contract/limits.ts';
import { hasWholeCents, toCents } from '#contract/money.ts';
import { dayRemarks, hourLineKinds, paymentMethods } from './rules.ts';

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

const HourLine = z.object({
  kind: z.enum(hourLineKinds),
  minutes: z.int().describe('Below zero when deducted. For information on an instalment or a settlement'),
  subtotal: Euros.describe('The whole charge, whoever pays it'),
  instalment: z.object({ rank: z.int(), count: z.int() }).optional(),
  settlement: z
    .object({ due: Euros, billed: Euros })
    .optional()
    .describe('What the contract cost up to its end, and what its instalments came to'),
});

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

const ExplainedContract = z.object({
  contractId: z.string(),
  childName: z.string(),
  hourlyRate: Euros,
  days: z.array(
    z.object({
      date: Day,
      reserved: z.object({ start: z.string(), end: z.string(), minutes: z.int() }).nullable(),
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

const Adjustment = z.object({
  id: z.string(),
  childId: z.string(),
  childName: z.string(),
  reason: z.string(),
  amount: Euros.describe('Below zero, a discount'),
});

const Payment = z.object({
  id: z.string(),
  date: Day,
  amount: Euros.describe('Below zero, a refund'),
  method: z.enum([...paymentMethods, 'unspecified']),
});

const IssuedDocument = z.object({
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
  createdAt: z.string().nullable().describe('When it was issued'),
  difference: Euros.optional().describe('For an admin: today’s facts less the invoice, when they differ'),
  adjustmentsNow: z.array(Adjustment).optional().describe('For an admin, when they are not the invoice’s'),
  payments: z.array(Payment).optional().describe('Oldest first. Left out when there is none'),
  documents: z.array(IssuedDocument).optional().describe('Oldest first. Left out when there is none'),
});
export type Statement = z.output<typeof Statement>;

const HeldBack = z.object({
  reason: z
    .enum(['no_payer', 'invoiced_to_another_guardian', 'negative_total', 'missing_departure'])
    .describe('Only automatic closing holds back for a missing departure'),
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
  warnings: z.array(z.enum(['missing_siret', 'missing_address', 'missing_psu_scale'])),
  missingDepartures: z
    .array(z.object({ childId: z.string(), childName: z.string(), date: Day, arrivedAt: z.string() }))
    .describe('On past days that are billed by the hour and not invoiced yet'),
  usesDefaultRate: z.boolean().describe('The centre has set no rate for some of the days'),
  childrenWithoutIncome: z
    .array(z.string())
    .describe('At the highest PSU price, for want of known resources'),
  unusual: z
    .array(z.object({ recordId: z.string(), name: z.string(), total: Euros, previous: Euros }))
    .describe('Drafts far from the payer’s invoice of the month before'),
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

export const getDelivery = endpoint('GET /api/payment-history/{year}/{month}/delivery', {
  summary: 'How far the making and mailing of the month’s PDFs has got',
  params: YearAndMonth,
  answer: z.object({ sendsMail: z.boolean(), sent: z.int(), pending: z.int(), failed: z.int() }),
});

export const exportMonth = endpoint('GET /api/payment-history/{year}/{month}/export', {
  summary: 'The month’s statements as CSV',
  params: YearAndMonth,
  query: z.object({ parentId: Id.optional() }),
  file: 'text/csv',
});

export const downloadMonth = endpoint('GET /api/payment-history/{year}/{month}/invoices', {
  summary: 'The month’s invoices and credit notes, as one zip',
  params: YearAndMonth,
  file: 'application/zip',
});

export const downloadDocument = endpoint('GET /api/payment-history/{id}/documents/{number}', {
  summary: 'Any of a statement’s invoices and credit notes',
  params: StatementId.extend({ number: z.string() }),
  file: 'application/pdf',
});

export const downloadInvoice = endpoint('GET /api/payment-history/invoice/{id}', {
  summary: 'A statement’s latest invoice. 403 while it is a draft',
  params: StatementId,
  file: 'application/pdf',
});

export const explainStatement = endpoint('GET /api/payment-history/{id}/days', {
  summary: 'A statement’s contracts that are billed by the hour, day by day',
  params: StatementId,
  answer: z.array(ExplainedContract),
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

export const addAdjustment = endpoint('POST /api/payment-history/{id}/adjustments', {
  summary: 'Add a discount (below zero) or an extra line. An issued invoice gets it through a correction',
  params: StatementId,
  body: z.object({
    childId: Id,
    reason: Name,
    amount: z
      .number()
      .min(-limits.euros)
      .max(limits.euros)
      .refine(hasWholeCents, problem('cents'))
      .refine((amount) => amount !== 0, problem('zero'))
      .transform(toCents),
  }),
  answer: Adjustment,
  status: 201,
});

export const removeAdjustment = endpoint('DELETE /api/payment-history/{id}/adjustments/{adjustmentId}', {
  summary: 'Remove an adjustment. An issued invoice loses it through a correction',
  params: StatementId.extend({ adjustmentId: Id }),
});

export const previewCorrection = endpoint('GET /api/payment-history/{id}/correction', {
  summary: 'What a correction would cancel and issue. Empty when the invoice is up to date',
  params: StatementId,
  answer: z.array(
    z.object({
      recordId: z.string(),
      name: z.string(),
      cancels: z.object({ number: z.string(), total: Euros }).nullable(),
      total: Euros.nullable().describe('Of the new invoice. Null when there is nothing left to bill'),
      balance: Euros.describe('Once the payments have carried over'),
    }),
  ),
});

export const correctStatement = endpoint('POST /api/payment-history/{id}/correction', {
  summary: 'Cancel the invoice by a credit note and issue a new one, for every payer that the change touches',
  params: StatementId,
  answer: z.object({ documents: z.array(IssuedDocument.extend({ recordId: z.string() })) }),
});

export const addPayment = endpoint('POST /api/payment-history/{id}/payments', {
  summary: 'Record a payment or a refund',
  params: StatementId,
  body: z.object({
    amount: Amount.refine((amount) => amount !== 0, problem('zero')),
    method: z.enum(paymentMethods),
    date: DayOrInstant.optional().describe('By default, today'),
    refund: z.boolean().optional(),
  }),
  answer: Payment,
  status: 201,
});

export const voidPayment = endpoint('DELETE /api/payment-history/{id}/payments/{paymentId}', {
  summary: 'Void a payment or a refund that was recorded by mistake',
  params: StatementId.extend({ paymentId: Id }),
});

const FamilyBalance = z.object({
  parentId: z.string(),
  name: z.string(),
  balance: Euros.describe('Invoiced less paid, over every invoiced month. Below zero, a credit'),
  overdue: Euros.describe('What is past its due date, less any credit'),
  advance: Euros.describe('Paid on months that are not invoiced yet'),
  remindedOn: Day.nullable(),
  months: z
    .array(
      z.object({
        month: Month,
        invoiceNumber: z.string().nullable(),
        dueOn: Day.nullable(),
        balance: Euros,
        isOverdue: z.boolean(),
      }),
    )
    .describe('The invoiced months that are not settled, oldest first'),
});
export type FamilyBalance = z.output<typeof FamilyBalance>;

export const listBalances = endpoint('GET /api/payment-history/balances', {
  summary: 'The families that owe or are owed something, across months. A parent gets their own',
  answer: z.array(FamilyBalance),
});

export const sendReminders = endpoint('POST /api/payment-history/reminders', {
  summary: 'Remind families of their overdue invoices, once a day at most',
  body: z.object({ parentIds: idList(5000) }),
  answer: z.object({
    reminded: z.array(z.string()).describe('Names, like the next two'),
    alreadyToday: z.array(z.string()),
    unreachable: z.array(z.string()),
    sendsMail: z.boolean(),
  }),
});

export const getTrend = endpoint('GET /api/payment-history/trend', {
  summary: 'For each of twelve months, what was invoiced and how much has been collected for it',
  query: z.object({ until: Month.optional().describe('By default, this month') }),
  answer: z.array(z.object({ month: Month, billed: Euros, collected: Euros })),
});
