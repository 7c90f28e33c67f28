import { z } from 'zod';
import { endpoint } from '#contract/endpoint.ts';
import { Iban } from '#contract/features/identity/centers/fields.ts';
import { clearable, Day, Euros, Id, Name } from '#contract/fields.ts';
import { returnReasons, skipReasons } from './rules.ts';

export const Mandate = z.object({
  id: z.string(),
  parentId: z.string(),
  name: z.string(),
  rum: z.string(),
  iban: z.string().describe('Masked, for anyone but its owner'),
  signedOn: Day,
  state: z.enum(['active', 'lapsed', 'revoked']),
  documentId: z.string().nullable().describe('For one that was signed in the product'),
});

export type Mandate = z.output<typeof Mandate>;

export const listMandates = endpoint('GET /api/mandates', {
  summary: 'Every mandate, the latest first. A parent gets their own',
  answer: z.array(Mandate),
});

const account = {
  iban: Iban,
  bic: clearable(
    z
      .string()
      .trim()
      .toUpperCase()
      .regex(/^[A-Z]{6}[A-Z2-9][A-NP-Z\d]([A-Z\d]{3})?$/),
  ).describe('Needed outside the European Economic Area'),
};

export const enterMandate = endpoint('POST /api/mandates', {
  summary: 'Enter a paper or existing mandate. It replaces the payer’s current one',
  body: z.object({
    parentId: Id,
    ...account,
    signedOn: Day,
    rum: clearable(z.string().trim().max(35)).describe('Its reference. By default, a new one'),
    lastUsedOn: clearable(Day).describe(
      'For an existing mandate, which lapses 36 months after its last debit',
    ),
  }),
  answer: Mandate,
  status: 201,
});

export const getMandateTerms = endpoint('GET /api/mandates/terms', {
  summary: 'What a guardian would sign. Null while the centre takes no debits',
  answer: z.object({ terms: z.object({ paragraphs: z.array(z.string()), consent: z.string() }).nullable() }),
});

export const signMandate = endpoint('POST /api/mandates/own', {
  summary: 'Sign a mandate for one’s own account. It replaces the current one',
  body: z.object({ ...account, name: Name.describe('Typed by the signer') }),
  answer: Mandate,
  status: 201,
});

export const revokeMandate = endpoint('DELETE /api/mandates/{id}', {
  summary: 'Revoke a mandate, as an admin or its owner',
});

export const DebitPreview = z.object({
  collectOn: Day.describe('The one asked for, or else the first at which everyone has had their notice'),
  isReady: z.boolean().describe('The centre has an IBAN and a creditor identifier'),
  count: z.int(),
  total: Euros,
  lines: z.array(
    z.object({
      parentId: z.string(),
      name: z.string(),
      amount: Euros,
      invoices: z.array(z.string()),
      skipped: z.enum(skipReasons).nullable(),
      earliestOn: Day.optional(),
      notice: z
        .enum(['by_mail', 'by_hand'])
        .optional()
        .describe('When no invoice has announced this amount and date'),
    }),
  ),
});

export type DebitPreview = z.output<typeof DebitPreview>;

export const previewRun = endpoint('GET /api/direct-debits/preview', {
  summary: 'Who would be debited, and who would not and why',
  query: z.object({ collectOn: Day.optional() }),
  answer: DebitPreview,
});

export const DebitRun = z.object({
  id: z.string(),
  collectOn: Day,
  state: z.enum(['prepared', 'sent', 'collected', 'cancelled']),
  count: z.int(),
  total: Euros,
  debits: z.array(
    z.object({
      id: z.string(),
      parentId: z.string(),
      name: z.string(),
      amount: Euros,
      invoices: z.array(z.string()),
      isOutdated: z.boolean().describe('Before sending: less is owed by now, or the mandate has ended'),
      returnedOn: Day.nullable(),
      returnReason: z.enum(returnReasons).nullable(),
    }),
  ),
});

export type DebitRun = z.output<typeof DebitRun>;

export const listRuns = endpoint('GET /api/direct-debits', {
  summary: 'The last 24 runs, the latest first',
  answer: z.array(DebitRun),
});

export const createRun = endpoint('POST /api/direct-debits', {
  summary: 'Prepare a run. It answers 409 when there is nothing to debit',
  body: z.object({
    collectOn: Day,
    total: Euros.optional().describe('Of the preview. If it has changed since, 409'),
  }),
  answer: DebitRun,
  status: 201,
});

export const downloadRun = endpoint('GET /api/direct-debits/{id}/xml', {
  summary: 'The pain.008 file for the bank. Each read is recorded',
  file: 'application/xml',
});

export const markRunSent = endpoint('POST /api/direct-debits/{id}/sent', {
  summary: 'Say that the bank has the file. The payments are then recorded on the day of collection',
  answer: DebitRun,
});

export const cancelRun = endpoint('DELETE /api/direct-debits/{id}', {
  summary: 'Cancel a run that is not marked as sent',
});

export const returnDebit = endpoint('POST /api/debits/{id}/return', {
  summary: 'Record that the bank has returned one debit. The debt is open again, and the family is told',
  body: z.object({ reason: z.enum(returnReasons), date: Day.optional().describe('By default, today') }),
});
