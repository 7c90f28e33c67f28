import { z } from 'zod';
import { endpoint } from '#contract/endpoint.ts';
import { Day, Euros, Id } from '#contract/fields.ts';
import { Year } from '#contract/year.ts';
import { accountNames, ages } from './rules.ts';

const params = z.object({ year: Year });

const YearTotals = z.object({
  entries: z.int().describe('The lines of the journal'),
  invoiced: Euros.describe('Invoices less credit notes, by date of issue'),
  collected: Euros.describe('Payments less refunds, by date of payment'),
  cotisations: Euros,
});
type YearTotals = z.output<typeof YearTotals>;

export const getYearTotals = endpoint('GET /api/bookkeeping/{year}', {
  summary: 'The totals of a year’s journal',
  params,
  answer: YearTotals,
});

export const exportCsv = endpoint('GET /api/bookkeeping/{year}/csv', {
  summary: 'A year’s invoices, credit notes, payments, refunds and cotisations, as one journal',
  params,
  file: 'text/csv',
});

export const exportXlsx = endpoint('GET /api/bookkeeping/{year}/xlsx', {
  summary: 'The same journal as a workbook, with its totals by month',
  params,
  file: 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet',
});
const Code = z
  .string()
  .trim()
  .toUpperCase()
  .regex(/^\d[A-Z\d]{1,16}$/);

export const AccountCodes = z.object({
  codes: z.record(z.enum(accountNames), z.string()),
  families: z.array(z.object({ parentId: z.string(), name: z.string(), code: z.string() })),
});

export type AccountCodes = z.output<typeof AccountCodes>;

export const getCodes = endpoint('GET /api/journals/codes', {
  summary: 'The accounts that the journals use',
  answer: AccountCodes,
});

export const setCodes = endpoint('PUT /api/journals/codes', {
  summary: 'Change some accounts’ codes',
  body: z.object({
    changes: z
      .array(
        z.object({
          account: z.union([z.enum(accountNames), Id]).describe('Its name, or a payer’s id'),
          code: Code,
        }),
      )
      .max(1000),
  }),
  answer: AccountCodes,
});

const period = z.object({ from: Day, to: Day });

export const exportJournalsCsv = endpoint('GET /api/journals/csv', {
  summary: 'The double-entry journals of sales and receipts',
  query: period,
  file: 'text/csv',
});

export const exportJournalsXlsx = endpoint('GET /api/journals/xlsx', {
  summary: 'The same journals as a workbook, with the balances by age on their last day',
  query: period,
  file: 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet',
});

export const AgedBalance = z.object({
  parentId: z.string(),
  name: z.string(),
  code: z.string(),
  owed: z.record(z.enum(ages), Euros),
  credit: Euros.describe('Zero or below: paid ahead, or too much'),
  balance: Euros,
});

export type AgedBalance = z.output<typeof AgedBalance>;

export const listAgedBalances = endpoint('GET /api/journals/aged-balances', {
  summary: 'What each family owed at the end of a day, by age',
  query: z.object({ date: Day.optional().describe('By default, today') }),
  answer: z.array(AgedBalance),
});
