import { z } from 'zod';
import { endpoint } from '#contract/endpoint.ts';
import { Day, Euros, Id, Month } from '#contract/fields.ts';
import { YearAndMonth } from './statements.ts';

/* Closing a month. */

const HoldReason = z
  .enum([
    'no_payer',
    'invoiced_to_another_guardian',
    'negative_total',
    'unknown_income',
    'shared_day',
    'earlier_months',
    'payer_erased',
    'missing_departure',
    'default_rate',
    'missing_psu_scale',
    'missing_siret',
    'missing_address',
  ])
  .describe('Only automatic closing holds back for the last five');
export type HoldReason = z.output<typeof HoldReason>;

const HeldBack = z.object({
  reason: HoldReason,
  name: z.string().describe('The child when there is a childId, otherwise the payer'),
  amount: Euros,
  childId: z.string().optional(),
  recordId: z.string().optional(),
});

export type HeldBack = z.output<typeof HeldBack>;

export const StaleInvoice = z.object({
  recordId: z.string(),
  month: Month,
  name: z.string(),
  invoiceNumber: z
    .string()
    .nullable()
    .describe('Null for a guardian who now pays a part, and has no invoice'),
  invoiced: Euros,
  total: Euros.describe('As the facts stand'),
  heldBack: HoldReason.nullable(),
});

export type StaleInvoice = z.output<typeof StaleInvoice>;

const SharedDay = z.object({
  childId: z.string(),
  childName: z.string(),
  date: Day,
  households: z
    .array(z.object({ parentId: z.string().nullable(), name: z.string().nullable(), isChosen: z.boolean() }))
    .describe('A null parent is the contract that is divided by share'),
});

const MonthReview = z.object({
  isBilledElsewhere: z.boolean().optional().describe('Another tool invoiced it, so it has no statement'),
  finished: z.boolean(),
  ready: z.object({ count: z.int(), total: Euros }),
  heldBack: z.array(HeldBack),
  stale: z.array(StaleInvoice).describe('Of any month'),
  sharedDays: z
    .array(SharedDay)
    .describe('Those that nobody reserved, and that more than one household could owe'),
  warnings: z.array(z.enum(['missing_siret', 'missing_address', 'missing_psu_scale'])),
  missingDepartures: z
    .array(z.object({ childId: z.string(), childName: z.string(), date: Day, arrivedAt: z.string() }))
    .describe('On past days that are billed by the hour and not invoiced yet'),
  usesDefaultRate: z.boolean().describe('The centre has set no rate for some of the days'),
  defaultRate: Euros,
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

export const setDayPayer = endpoint('PUT /api/children/{id}/days/{date}/payer', {
  summary: 'Say which household owes a day that nobody reserved',
  params: z.object({ id: Id, date: Day }),
  body: z.object({ parentId: Id.nullable().describe('Null: the contract that is divided by share') }),
});
