import { z } from 'zod';
import { endpoint } from '#contract/endpoint.ts';
import { Euros } from '#contract/fields.ts';
import { Year } from '#contract/year.ts';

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
