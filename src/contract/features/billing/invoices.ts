import { z } from 'zod';
import { endpoint } from '#contract/endpoint.ts';
import { Day, Euros, Id, Month, Name, problem } from '#contract/fields.ts';
import { limits } from '#contract/limits.ts';
import { hasWholeCents, toCents } from '#contract/money.ts';
import { Adjustment, IssuedDocument, StatementId, YearAndMonth } from './statements.ts';

/* Issuing, downloading and correcting invoices. */

const HeldBack = z.object({
  reason: z
    .enum([
      'no_payer',
      'invoiced_to_another_guardian',
      'negative_total',
      'missing_departure',
      'unknown_income',
    ])
    .describe('Only automatic closing holds back for the last two'),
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

export const getLatestInvoice = endpoint('GET /api/payment-history/latest-invoice', {
  summary: 'The caller’s own invoice for the latest month in which one stands',
  answer: z.object({ invoice: z.object({ recordId: z.string(), month: Month }).nullable() }),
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
