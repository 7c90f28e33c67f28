import { z } from 'zod';
import { endpoint } from '#contract/endpoint.ts';
import { Euros, Id, Month, Name, SignedAmount } from '#contract/fields.ts';
import { StaleInvoice } from './closing.ts';
import { statedFigures } from './rules.ts';
import { Adjustment, IssuedDocument, StatementId, YearAndMonth } from './statements.ts';

/* Downloading and correcting invoices. */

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
    amount: SignedAmount,
    excludedFrom: z
      .array(z.enum(statedFigures))
      .max(statedFigures.length)
      .optional()
      .describe('By default it counts for all three'),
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

const OutOfDate = z.object({
  invoices: z.array(StaleInvoice).describe('Oldest month first'),
  waiting: z
    .array(z.object({ month: Month, drafts: z.int(), total: Euros, sharedDays: z.int() }))
    .describe('The closed months with statements still to issue, or days still to give to a household'),
});

export type OutOfDate = z.output<typeof OutOfDate>;

export const listStale = endpoint('GET /api/payment-history/stale', {
  summary: 'Every invoice that no longer agrees with the facts',
  answer: OutOfDate,
});

export const correctAll = endpoint('POST /api/payment-history/stale/corrections', {
  summary: 'Correct every stale invoice that nothing holds back',
  body: z.object({
    seen: z
      .array(z.object({ recordId: z.string().max(100), total: z.number() }))
      .max(5000)
      .optional()
      .describe('What the caller was shown. If that is no longer so, nothing is issued'),
  }),
  answer: z.object({
    documents: z.array(IssuedDocument.extend({ recordId: z.string() })),
    heldBack: z.array(StaleInvoice),
  }),
});
