import { z } from 'zod';
import { endpoint } from '#contract/endpoint.ts';
import { Euros, Id, Month, Named } from '#contract/fields.ts';
import { Year } from '#contract/year.ts';
import { cmgWarnings } from './rules.ts';

export const Attestation = z.object({
  month: Month,
  parent: Named,
  child: Named,
  invoiceNumber: z.string(),
  hours: z.number().describe('The child’s billed hours, whatever this payer’s share'),
  cost: Euros.describe('This payer’s part, adjustments included'),
  warnings: z.array(z.enum(cmgWarnings)),
});

export type Attestation = z.output<typeof Attestation>;

export const listAttestations = endpoint('GET /api/allowances/cmg', {
  summary: 'The CMG attestations of a year or one month, the latest first. A parent gets their own',
  query: z.object({ year: Year, month: z.coerce.number<number>().int().min(1).max(12).optional() }),
  answer: z.array(Attestation),
});

export const downloadAttestations = endpoint('GET /api/allowances/cmg/{month}/zip', {
  summary: 'All of a month’s CMG attestations',
  params: z.object({ month: Month }),
  file: 'application/zip',
});

export const downloadAttestation = endpoint('GET /api/allowances/cmg/{month}/{parentId}/{childId}', {
  summary: 'The CMG attestation of one payer and one child',
  params: z.object({ month: Month, parentId: Id, childId: Id }),
  file: 'application/pdf',
});

export const Figures = z.object({
  billedHours: z.number(),
  attendedHours: z.number().describe('Every half-hour begun, on any tariff'),
  billedDays: z.int().describe('On the per-day tariff, which bills no hours'),
  amount: Euros.describe('As on the invoices, or on the drafts until they are issued'),
  occupancy: z
    .number()
    .nullable()
    .describe('Hours attended, in percent of the hours offered: by one place for a child, or by all of them'),
});

export type Figures = z.output<typeof Figures>;

const MonthFigures = Figures.extend({ month: Month });
export type MonthFigures = z.output<typeof MonthFigures>;

export const YearReport = z.object({
  places: z.int().nullable().describe('At the end of the year, or today'),
  hasOpeningHours: z.boolean().describe('The centre has given its own'),
  total: Figures,
  months: z
    .array(
      MonthFigures.extend({
        openDays: z.int(),
        openingHours: z.number().describe('Of a day, on average'),
        places: z.int().nullable(),
      }),
    )
    .describe('Those with hours or an amount'),
  children: z.array(z.object({ child: Named, total: Figures, months: z.array(MonthFigures) })),
  carriedUntil: Month.optional().describe('This month’s figures are another tool’s totals, from January'),
  draftMonths: z.array(Month).describe('Those with an invoice still to be issued'),
  missingDepartures: z.int().describe('Before today. Such a visit counts for no hours'),
});

export type YearReport = z.output<typeof YearReport>;

const reportInput = {
  params: z.object({ year: Year }),
  query: z.object({
    openingHours: z.coerce
      .number<number>()
      .min(1)
      .max(24)
      .optional()
      .describe('How long the centre is open each day. By default, its opening hours, or else 10'),
  }),
};

export const getReport = endpoint('GET /api/allowances/report/{year}', {
  summary: 'A year’s hours billed and attended, amounts and occupancy, by child and month',
  ...reportInput,
  answer: YearReport,
});

export const exportReport = endpoint('GET /api/allowances/report/{year}/xlsx', {
  summary: 'The yearly report as a workbook',
  ...reportInput,
  file: 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet',
});
