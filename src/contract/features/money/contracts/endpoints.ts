import { z } from 'zod';
import { endpoint } from '#contract/endpoint.ts';
import { overbooking } from '#contract/features/planning/occupancy/endpoints.ts';
import {
  Amount,
  clearable,
  Day,
  DayOrInstant,
  Euros,
  Id,
  inJson,
  Month,
  Named,
  Slot,
  Flag,
} from '#contract/fields.ts';
import { maxSlotsADay } from '#contract/hours.ts';
import {
  contractKinds,
  contractStates,
  contractWarnings,
  endReasons,
  maxLeavePeriods,
  settlingInBillings,
  tariffKinds,
} from './rules.ts';

const Weeks = z
  .array(z.array(Slot).max(7 * maxSlotsADay))
  .max(2)
  .describe('One week of hours, or two that alternate. A weekday has up to three slots');
const Leave = z
  .array(z.object({ firstDay: Day, lastDay: Day }))
  .max(maxLeavePeriods)
  .describe('The periods in which nothing is reserved');
const Instalments = z.int().min(1).max(15);
const SkippedMonths = z.array(Month).max(15).describe('The months of the period that have no instalment');
const SettlingIn = z
  .object({ lastDay: Day, billing: z.enum(settlingInBillings) })
  .describe('Its first days: billed as reserved, by the hours attended, or free');

const Price = z.object({
  rate: Euros.describe('Of an hour, or of a day on the per-day tariff'),
  days: z.int().describe('Reserved, closures and leave left out'),
  hours: z.number().describe('Of those days'),
  total: Euros,
  instalments: z.int().describe('0 when each month pays for its own days or hours'),
  monthlyHours: z.number(),
  instalment: Euros.describe('Of a whole month'),
  firstInstalment: Euros,
  lastInstalment: Euros,
});

export type Price = z.output<typeof Price>;

const Settlement = z.object({
  month: Month.describe('Whose statement carries it'),
  dueHours: z.number(),
  due: Euros,
  billedHours: z.number(),
  billed: Euros,
  amount: Euros.describe('Due less billed: below zero when the family overpaid'),
});

export type Settlement = z.output<typeof Settlement>;

const Billing = z.object({
  tariff: z.enum(tariffKinds),
  hourlyRate: Euros.nullable().describe('The free price, or an admin’s override of the PSU price'),
  parent: Named.nullable().describe('The guardian who pays all of it. Null: it is divided by share'),
  householdParentId: z.string().nullable(),
  isPlaced: z.boolean(),
  instalments: z.int(),
  skippedMonths: SkippedMonths,
  price: Price.describe('The contract as signed, at the price of its month that is nearest to today'),
  payments: z
    .array(z.object({ month: Month, amount: Euros }))
    .describe('Each instalment, at its month’s price'),
  settlement: Settlement.nullable(),
});

export type Billing = z.output<typeof Billing>;

export const Contract = z.object({
  id: z.string(),
  child: Named,
  nanny: Named.nullable(),
  state: z.enum(contractStates),
  kind: z.enum(contractKinds),
  firstDay: Day,
  lastDay: Day.describe('As signed'),
  endedOn: Day.nullable().describe('The last day that counts, after an amendment or an early end'),
  endReason: z.enum(endReasons).nullable(),
  amendsId: z.string().nullable(),
  weeks: Weeks,
  cycleStart: Day.describe('A day of a week that follows the first of `weeks`'),
  leave: Leave,
  settlingIn: SettlingIn.nullable(),
  canAmend: z.boolean(),
  canReopen: z.boolean().describe('Its early end can be moved or undone'),
  billing: Billing.nullable().describe('For admins and for those who pay it'),
});

export type Contract = z.output<typeof Contract>;

const terms = {
  lastDay: DayOrInstant.optional(),
  kind: z.enum(contractKinds).optional().describe('By default, regular'),
  weeks: Weeks.optional(),
  nannyId: clearable(Id).describe('Whom the days are assigned to. By default, the child’s only nanny'),
  sectionId: clearable(Id).describe('Places the child in it from the first day'),
  leave: Leave.optional(),
  settlingIn: clearable(SettlingIn),
  instalments: Instalments.optional().describe(
    'That many equal ones. By default, one a month, and a part of a month pays for its part',
  ),
  skippedMonths: SkippedMonths.optional(),
  tariff: z.enum(tariffKinds).optional(),
  hourlyRate: clearable(Amount).describe('The free price, or an override of the PSU price'),
  isPlaced: z
    .boolean()
    .optional()
    .describe('Placed by child welfare: on the PSU, the floor at the one-child rate'),
  parentId: clearable(Id).describe('The guardian who pays all of it. By default, it is divided by share'),
  householdParentId: clearable(Id).describe(
    'Whose income prices a divided one. By default, the first guardian',
  ),
};

const required = { childId: Id, firstDay: DayOrInstant, lastDay: DayOrInstant, tariff: z.enum(tariffKinds) };

export const listContracts = endpoint('GET /api/contracts', {
  summary: 'Contracts: all for an admin, those that they pay for a guardian, hours only for a nanny',
  query: z.object({
    childId: Id.optional(),
    period: z.enum(['current', 'past']).optional().describe('Current ones are running or upcoming'),
  }),
  answer: z.array(Contract),
});

export const signContract = endpoint('POST /api/contracts', {
  summary: 'Sign a contract, and put its days on the calendar',
  body: z.object({ ...terms, ...required }),
  answer: Contract.extend(overbooking),
  status: 201,
});

export const ContractQuote = z.object({
  overCapacity: overbooking.overCapacity,
  price: Price,
  settlement: Settlement.nullable().describe('Of the contract that it amends'),
  skippedMonths: SkippedMonths,
  months: z
    .array(
      z.object({ month: Month, amount: Euros, before: Euros.optional().describe('Without the amendment') }),
    )
    .describe('What each month would bill for the reserved days, the settlement included'),
  warnings: z.array(z.enum(contractWarnings)),
});

export type ContractQuote = z.output<typeof ContractQuote>;

export const quoteContract = endpoint('GET /api/contracts/quote', {
  summary: 'What a contract or an amendment would cost. It refuses what signing would refuse',
  query: z.object({
    ...terms,
    ...required,
    amendsId: Id.optional().describe('The contract that it would replace from `firstDay`'),
    weeks: inJson(Weeks),
    leave: inJson(Leave),
    instalments: inJson(Instalments),
    skippedMonths: inJson(SkippedMonths),
    settlingIn: inJson(SettlingIn.nullable()),
    hourlyRate: inJson(Amount.nullable()),
    isPlaced: Flag,
  }),
  answer: ContractQuote,
});

export const amendContract = endpoint('POST /api/contracts/{id}/amendments', {
  summary: 'Replace a contract from a day, and settle it. The terms left out carry over',
  body: z.object({ ...terms, firstDay: DayOrInstant.describe('The day that it takes effect') }),
  answer: Contract.extend(overbooking),
  status: 201,
});

const ending = z.object({
  lastDay: DayOrInstant.describe('The last day that counts. The day before its first day cancels it'),
});

export const EndPreview = z.object({
  settlement: Settlement.nullable(),
  freedDays: z.int().describe('The reserved days that it gives up, those of its amendments included'),
  regainedDays: z
    .int()
    .describe('The days that are reserved again: by a later end, or by the terms that come back'),
  restoresId: z.string().nullable().describe('The contract that comes back when an amendment is cancelled'),
  overCapacity: overbooking.overCapacity,
  warnings: z.array(z.enum(contractWarnings)),
});

export type EndPreview = z.output<typeof EndPreview>;

export const previewEnd = endpoint('GET /api/contracts/{id}/end', {
  summary: 'What ending a contract early would settle or, without `lastDay`, what undoing its end would',
  query: ending.partial(),
  answer: EndPreview,
});

export const endContract = endpoint('POST /api/contracts/{id}/end', {
  summary: 'End a contract early, or move its end. Cancelling an amendment brings the earlier terms back',
  body: ending,
  answer: Contract,
});

export const reopenContract = endpoint('DELETE /api/contracts/{id}/end', {
  summary: 'Undo an early end, and bring back the amendments that it cancelled',
  answer: Contract,
});

export const downloadContract = endpoint('GET /api/contracts/{id}/pdf', {
  summary: 'The contract to sign',
  file: 'application/pdf',
});

export const sendContract = endpoint('POST /api/contracts/{id}/signing', {
  summary:
    'Freeze a contract as a PDF, and send it to the guardians who pay it. It bills whether they sign or not',
  answer: z.object({ id: z.string().describe('Of the signed document') }),
  status: 201,
});
