import { z } from 'zod';
import { endpoint } from '#contract/endpoint.ts';
import { caveats, declarationKinds } from './rules.ts';
import { Year } from '#contract/year.ts';
import { Amount, Day, Euros, Id, Month, Named, Slot, editOf, YearAmount } from '#contract/fields.ts';

const params = z.object({ year: Year });
const HoursInput = z.number().min(0).max(10_000_000);
const Share = z.number().min(0).max(100).describe('The general scheme’s share, in percent');

const ratesOf = <Money extends z.ZodType>(money: Money) =>
  z.object({
    topWithSupplies: money.describe('The ceiling price up to 107 %, with meals and nappies'),
    bottomWithSupplies: money.describe('From 120 %'),
    top: money,
    bottom: money,
    maxTeachingDays: z.int().min(0).max(20),
    preparationHours: z.number().min(0).max(100).describe('For each child'),
    mixBonuses: z
      .array(
        z.object({
          upTo: money.describe('The mean hourly participation'),
          amount: money.describe('For each place'),
        }),
      )
      .max(5),
  });
export const RatesInput = ratesOf(Amount);

export const Rates = ratesOf(Euros).extend({
  fromYear: z.int().describe('The year that they were given for'),
  isConfirmed: z.boolean().describe('The centre has entered them for this very year'),
});
export type Rates = z.output<typeof Rates>;

export const FundingTerms = z.object({
  schemeShare: Share,
  mealsAndNappies: z.boolean(),
  teachingDays: z.int(),
  hourlyCost: Euros.nullable().describe('Null: it is above the ceiling price'),
  isStated: z.boolean().describe('The centre has given them, for this year or an earlier one'),
});
export type FundingTerms = z.output<typeof FundingTerms>;

export const estimatePsu = endpoint('POST /api/allowances/psu-estimate', {
  summary: 'The PSU for a year’s hours, at a cost above the ceiling, before teaching days and bonuses',
  body: z.object({
    year: z.int().min(1900).max(2199),
    billedHours: HoursInput,
    attendedHours: HoursInput,
    participations: YearAmount,
    schemeShare: Share,
    mealsAndNappies: z.boolean(),
  }),
  answer: z.object({ ceiling: Euros, hourly: Euros, amount: Euros }),
});

export const setFundingTerms = endpoint('PUT /api/allowances/funding/{year}/terms', {
  summary: 'Set what the centre’s agreement says for a year. What is omitted stays',
  params,
  body: editOf(
    z
      .object({
        schemeShare: Share,
        mealsAndNappies: z.boolean(),
        teachingDays: z.int().min(0).max(20),
        hourlyCost: Amount.nullable(),
      })
      .partial(),
  ),
  answer: FundingTerms,
});

export const setRates = endpoint('PUT /api/allowances/funding/{year}/rates', {
  summary: 'Enter or confirm the CAF’s rates for a year. What is omitted stays',
  params,
  body: editOf(RatesInput.partial()),
  answer: Rates,
});

export const removeRates = endpoint('DELETE /api/allowances/funding/{year}/rates', {
  summary: 'Go back to the shipped rates',
  params,
});

export const setDisability = endpoint('PUT /api/children/{id}/disability', {
  summary: 'Say whether a child counts among those with a disability in the declaration',
  body: z.object({ hasDisability: z.boolean() }),
  answer: z.object({ hasDisability: z.boolean() }),
});

export const Tally = z.object({ billedHours: z.number(), attendedHours: z.number(), amount: Euros });
export type Tally = z.output<typeof Tally>;

const Period = Tally.extend({ month: Month, source: z.enum(['carried', 'real', 'projected']) });
const ChildTally = Tally.extend({
  child: Named,
  hasDisability: z.boolean().optional().describe('Not for the finance role'),
  months: z.array(Period),
});
export type ChildTally = z.output<typeof ChildTally>;

export const YearDeclaration = z.object({
  year: z.int(),
  kind: z.enum(declarationKinds),
  places: z.int().nullable(),
  openDays: z.int(),
  openHours: z.number(),
  capacityHours: z.number().describe('Days open × hours a day × places'),
  mealsAndNappies: z.boolean(),
  teachingDays: z.int(),
  disabled: z.int().describe('How many of the children have a disability'),
  total: Tally,
  carriedUntil: Month.nullable(),
  months: z.array(Period.extend({ openDays: z.int(), openHours: z.number() })),
  children: z.array(ChildTally).describe('Those on the PSU'),
  apart: z.array(ChildTally).describe('Billed by the day or at a free price. They are in no total'),
  caveats: z.array(z.object({ code: z.enum(caveats), months: z.array(Month), count: z.int() })),
  fingerprint: z.string(),
  filedOn: Day.nullable(),
});
export type YearDeclaration = z.output<typeof YearDeclaration>;

const which = z.object({
  kind: z.enum(declarationKinds).optional().describe('By default, an update'),
  filedId: Id.optional().describe('One that was filed, in place of today’s figures'),
});

export const getDeclaration = endpoint('GET /api/allowances/declarations/{year}', {
  summary:
    'The CAF declaration: finished months as they were and, unless it is the actual one, the contracts to come',
  params,
  query: which,
  answer: YearDeclaration.extend({
    filed: z.array(z.object({ id: z.string(), kind: z.enum(declarationKinds), filedOn: Day })),
  }),
});

export const exportDeclaration = endpoint('GET /api/allowances/declarations/{year}/xlsx', {
  summary: 'The declaration as a workbook',
  params,
  query: which,
  file: 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet',
});

export const printDeclaration = endpoint('GET /api/allowances/declarations/{year}/pdf', {
  summary: 'The declaration as a PDF, which names no child',
  params,
  query: which,
  file: 'application/pdf',
});

export const fileDeclaration = endpoint('POST /api/allowances/declarations/{year}', {
  summary: 'Keep the declaration as it was filed. Nothing is sent to the CAF',
  params,
  body: z.object({
    kind: z.enum(declarationKinds),
    fingerprint: z
      .string()
      .max(64)
      .optional()
      .describe('Refuses figures that have changed since they were read'),
  }),
  answer: z.object({ id: z.string() }),
  status: 201,
});

export const listChildDays = endpoint('GET /api/children/{id}/declared-days/{month}', {
  summary: 'The days behind a child’s hours in a month, as they stand',
  params: z.object({ id: Id, month: Month }),
  answer: z.array(
    z.object({
      date: Day,
      reservedHours: z.number(),
      extraHours: z.number(),
      deductedHours: z.number(),
      attendedHours: z.number(),
      stays: z.array(z.object({ from: z.string(), to: z.string().nullable() })),
    }),
  ),
});

export const Estimate = z.object({
  ratio: z.number().nullable(),
  fundedHours: z.number(),
  ceiling: Euros,
  hourly: Euros,
  amount: Euros,
  teaching: Euros,
  preparation: Euros,
  meanParticipation: Euros.nullable(),
  mixBonus: Euros,
  total: Euros,
});
export type Estimate = z.output<typeof Estimate>;

export const Gap = z.object({
  id: z.string().describe('Of the contract'),
  child: Named,
  reservedHours: z.number().describe('Over the last three finished months, less those deducted'),
  attendedHours: z.number(),
  weeklyHours: z.number(),
  fittedWeeklyHours: z.number(),
  fittedWeeks: z.array(z.array(Slot)).describe('The hours that the child really keeps'),
  forFamily: Euros.describe('What it would change in a month’s bill'),
  forCenter: Euros.describe('And in a whole year’s PSU and participations'),
});
export type Gap = z.output<typeof Gap>;

export const Funding = z.object({
  terms: FundingTerms,
  rates: Rates,
  total: Tally.describe('Of the whole year, the contracts to come included'),
  estimate: Estimate,
  carriedUntil: Month.nullable(),
  months: z
    .array(z.object({ month: Month, ratio: z.number().nullable(), ratioToDate: z.number().nullable() }))
    .describe('The finished ones'),
  gaps: z.array(Gap).describe('The contracts furthest from real use, the furthest first'),
  caveats: YearDeclaration.shape.caveats,
});
export type Funding = z.output<typeof Funding>;

export const getFunding = endpoint('GET /api/allowances/funding/{year}', {
  summary: 'The billing ratio through the year, and an estimate of the PSU and the bonus',
  params,
  answer: Funding,
});

export const printActivity = endpoint('GET /api/allowances/activity/{year}/pdf', {
  summary: 'The year’s activity report, which names no child',
  params,
  file: 'application/pdf',
});
