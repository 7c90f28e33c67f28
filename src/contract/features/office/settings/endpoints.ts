import { z } from 'zod';
import { endpoint } from '#contract/endpoint.ts';
import { OpeningTerms } from '#contract/features/identity/centers/endpoints.ts';
import { Iban } from '#contract/features/identity/centers/fields.ts';
import {
  centerModules,
  debitFormats,
  isCreditorId,
  maxClausesLength,
  ratioRules,
  structureKinds,
  waysOfBilling,
} from '#contract/features/identity/centers/rules.ts';
import { maxToleranceMinutes, maxWaitingDays, ruleNames } from '#contract/features/money/billing/rules.ts';
import {
  addressAnswer,
  addressInput,
  Amount,
  clearable,
  Day,
  DayOrInstant,
  editOf,
  Email,
  Euros,
  Name,
  Named,
  Phone,
  problem,
  Slot,
  text,
  TimeZone,
  Month,
  Time,
} from '#contract/fields.ts';
import { maxSlotsADay } from '#contract/hours.ts';

const Siret = z
  .string()
  .overwrite((siret) => siret.replace(/[\s.]/g, ''))
  .refine((siret) => /^\d{14}$/.test(siret), problem('siret'));

const CreditorId = z
  .string()
  .overwrite((ics) => ics.replace(/\s/g, '').toUpperCase())
  .refine(isCreditorId, problem('ics'));

const RuleStart = clearable(DayOrInstant).describe(
  'By default, the day after the last month that was invoiced',
);

const OpeningStart = clearable(DayOrInstant).describe('By default, today. A first value holds for all time');

const InvoicePrefix = z
  .string()
  .overwrite((prefix) => prefix.trim().toUpperCase().replace(/-$/, ''))
  .refine((prefix) => /^(?!A$)[A-Z\d][A-Z\d-]{0,9}$/.test(prefix), problem('prefix'));

export const CenterSettings = z.object({
  id: z.string(),
  name: z.string(),
  ...addressAnswer,
  email: z.string().nullable(),
  phone: z.string().nullable(),
  siret: z.string().nullable(),
  hasNoSiret: z.boolean().describe('The centre states that it has none'),
  iban: z.string().nullable(),
  ics: z.string().nullable().describe('The SEPA creditor identifier'),
  debitNoticeDays: z.int(),
  debitFormat: z.enum(debitFormats),
  reminderDays: z
    .int()
    .nullable()
    .describe('How long after its due date an invoice is reminded of by itself. Null: never'),
  kind: z.enum(structureKinds),
  places: z.int().nullable().describe('As of today'),
  openingHours: z.array(Slot).nullable().describe('As of today. Null until they are given'),
  openingTerms: OpeningTerms,
  ratioRule: z.enum(ratioRules),
  assistantReadsData: z.boolean(),
  bookingCutoffDays: z
    .int()
    .describe('A day is booked, or cancelled for free, until bookingCutoffTime this many days before'),
  bookingCutoffTime: z.string(),
  acceptsBookings: z.boolean().describe('By itself, while there is room'),
  leaveNoticeDays: z.int().describe('A day of leave that is asked for later is not deducted'),
  leaveWeeks: z.int().describe('Deductible in a contract of a year'),
  timeZone: z.string(),
  teamSharesChildren: z.boolean(),
  dailyRate: Euros.describe('The rate in force today'),
  dailyRateFrom: Day.nullable().describe('Null while the default rate is in force'),
  dailyRates: z
    .array(z.object({ from: Day, amount: Euros }))
    .describe('Every rate that was set, oldest first'),
  defaultDailyRate: Euros.describe('In force before the first of them'),
  childCotisation: Euros,
  nannyCotisation: Euros,
  invoiceDueDays: z.int(),
  closingDay: z.int().nullable().describe('The day on which the month before closes by itself. Null: never'),
  illnessWaitingDays: z.int().describe('The billed days at the start of a certified illness, as of today'),
  toleranceMinutes: z.int().describe('Minutes early or late that do not begin a half-hour, as of today'),
  rules: z
    .array(z.object({ rule: z.enum(ruleNames), from: Day, value: z.int() }))
    .describe('Every value that was set for those two, oldest first'),
  billedElsewhereUntil: Month.nullable().describe('The last month that another tool invoiced'),
  invoicePrefix: z.string(),
  nextInvoiceNumber: z.int(),
  canSetNumbering: z.boolean().describe('Those two can be set until the year’s first invoice'),
  cafCode: z.string().nullable(),
  afcNumber: z.string().nullable(),
  idequ: z.string().nullable(),
  vatWording: z.string(),
  contractClauses: z.string().nullable(),
  modules: z.array(z.enum(centerModules)),
  billsBy: z.enum(waysOfBilling).nullable(),
  saysTeam: z.boolean(),
  requiresSecondFactor: z.boolean().describe('Of admins and the finance role'),
});

export type CenterSettings = z.output<typeof CenterSettings>;

export const getSettings = endpoint('GET /api/centers/settings', {
  summary: 'The centre’s settings',
  answer: CenterSettings,
});

export const updateSettings = endpoint('PUT /api/centers/settings', {
  summary: 'Change the centre’s settings',
  body: editOf(
    z.object({
      name: Name.optional(),
      ...addressInput,
      email: clearable(Email),
      phone: clearable(Phone),
      siret: clearable(Siret),
      hasNoSiret: z.boolean().optional(),
      iban: clearable(Iban),
      ics: clearable(CreditorId),
      debitNoticeDays: z.int().min(0).max(60).optional(),
      debitFormat: z.enum(debitFormats).optional(),
      reminderDays: clearable(z.int().min(1).max(90)),
      kind: z.enum(structureKinds).optional(),
      places: clearable(z.int().min(1).max(1000)),
      placesFrom: OpeningStart,
      openingHours: z
        .array(Slot)
        .min(1)
        .max(7 * maxSlotsADay)
        .nullable()
        .optional(),
      openingHoursFrom: OpeningStart,
      ratioRule: z.enum(ratioRules).optional(),
      assistantReadsData: z.boolean().optional(),
      bookingCutoffDays: z.int().min(0).max(30).optional(),
      bookingCutoffTime: Time.optional(),
      acceptsBookings: z.boolean().optional(),
      leaveNoticeDays: z.int().min(0).max(180).optional(),
      leaveWeeks: z.int().min(0).max(20).optional(),
      timeZone: TimeZone.optional(),
      teamSharesChildren: z.boolean().optional(),
      dailyRate: Amount.optional(),
      dailyRateFrom: clearable(DayOrInstant).describe('By default, the first of this month'),
      childCotisation: Amount.optional(),
      nannyCotisation: Amount.optional(),
      invoiceDueDays: z.int().min(0).max(365).optional(),
      closingDay: clearable(z.int().min(1).max(28)),
      illnessWaitingDays: z.int().min(0).max(maxWaitingDays).optional(),
      illnessWaitingDaysFrom: RuleStart,
      toleranceMinutes: z.int().min(0).max(maxToleranceMinutes).optional(),
      toleranceMinutesFrom: RuleStart,
      billedElsewhereUntil: clearable(Month),
      invoicePrefix: InvoicePrefix.optional(),
      nextInvoiceNumber: z.int().min(1).max(999_999).optional(),
      cafCode: clearable(text(20)),
      afcNumber: clearable(text(30)),
      idequ: clearable(text(30)),
      vatWording: text(300).optional(),
      contractClauses: clearable(text(maxClausesLength)),
      modules: z.array(z.enum(centerModules)).max(centerModules.length).optional(),
      billsBy: clearable(z.enum(waysOfBilling)),
      saysTeam: z.boolean().optional(),
      requiresSecondFactor: z.boolean().optional(),
    }),
  ),
  answer: CenterSettings,
});

export const removeDailyRate = endpoint('DELETE /api/centers/rates/{from}', {
  summary: 'Remove the daily rate that starts on a day',
  params: z.object({ from: Day }),
});

export const removeBillingRule = endpoint('DELETE /api/centers/rules/{rule}/{from}', {
  summary: 'Remove the tolerance or the waiting period that starts on a day',
  params: z.object({ rule: z.enum(ruleNames), from: Day }),
});

export const getCenter = endpoint('GET /api/centers/{id}', {
  summary: 'The name of the caller’s centre',
  answer: Named,
});
