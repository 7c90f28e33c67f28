import { type Day, weekdayOf } from '#contract/days.ts';
import { type Span, type Slot, spansOn } from '#contract/hours.ts';

export const plans = ['decouverte', 'essentiel', 'pro'] as const;
export type Plan = (typeof plans)[number];

export const structureKinds = ['creche', 'family_creche', 'micro_creche', 'mam', 'play_center'] as const;
export type StructureKind = (typeof structureKinds)[number];

/** One adult for 5 children who do not walk and for 8 who do, or one for 6. */
export const ratioRules = ['by_walking', 'one_for_six'] as const;
export type RatioRule = (typeof ratioRules)[number];

export const trialDays = 15;

/** In euros a month, excluding tax. */
export const planPrices: Record<Plan, number> = { decouverte: 0, essentiel: 29, pro: 59 };

/** The room for the feed's photos and videos. */
export const planGigabytes: Record<Plan, number> = { decouverte: 2, essentiel: 20, pro: 100 };

export const openingSettings = ['openingHours', 'places'] as const;
export type OpeningSetting = (typeof openingSettings)[number];

/** A value of the opening hours or of the places, which holds until the next of its kind. */
export interface OpeningTerm {
  setting: OpeningSetting;
  from: Day;
  hours: Slot[] | null;
  places: number | null;
}

const assumedDay = { start: '08:00', end: '18:00' };

/** The opening hours of a centre that has not given its own. */
export const assumedHours: Slot[] = [1, 2, 3, 4, 5].map((weekday) => ({ weekday, ...assumedDay }));

/** `terms` are in order, here and below. */
export const termOn = (terms: readonly OpeningTerm[], setting: OpeningSetting, day: Day) =>
  terms.findLast((term) => term.setting === setting && term.from <= day);

export const placesOn = (terms: readonly OpeningTerm[], day: Day) =>
  termOn(terms, 'places', day)?.places ?? null;

export const statedHoursOn = (terms: readonly OpeningTerm[], day: Day) =>
  termOn(terms, 'openingHours', day)?.hours ?? null;

/** Empty on a weekday when the centre does not open. Closures and holidays are not counted. */
export const openingOn = (terms: readonly OpeningTerm[], day: Day) =>
  spansOn(statedHoursOn(terms, day) ?? assumedHours, weekdayOf(day));

/** The hours of a day that is planned without any: the opening hours or, on a closed weekday, the first open one's. */
export function usualHoursOn(terms: readonly OpeningTerm[], day: Day): Span[] {
  const week = statedHoursOn(terms, day) ?? assumedHours;
  const own = spansOn(week, weekdayOf(day));
  return own.length > 0 ? own : spansOn(week, week[0]?.weekday ?? 1);
}

/** The usual hours for display. Assumed hours are never shown. */
export const knownHoursOn = (terms: readonly OpeningTerm[], day: Day) =>
  statedHoursOn(terms, day) ? usualHoursOn(terms, day) : undefined;
/** What a centre may switch on. One that is off has no place in the menu. */
export const centerModules = [
  'planning',
  'enrolment',
  'signing',
  'kitchen',
  'bank',
  'caf',
  'bookings',
  'door',
  'admissions',
  'rota',
] as const;

export const waysOfBilling = ['per_day', 'hourly', 'psu'] as const;

export const maxClausesLength = 10_000;

/* The centre's legal and bank identifiers. */

/** "123 456 789 00012" */
export function spacedSiret(siret: string): string {
  return siret.replace(/^(\d{3})(\d{3})(\d{3})/, '$1 $2 $3 ');
}

function passesMod97(text: string): boolean {
  return BigInt(text.replace(/[A-Z]/g, (letter) => String(Number.parseInt(letter, 36)))) % 97n === 1n;
}

/** ISO 13616, for an IBAN in capitals without spaces. The remainder catches any one mistyped character. */
export function isIban(iban: string): boolean {
  if (!/^[A-Z]{2}\d{2}[A-Z\d]{11,30}$/.test(iban)) return false;
  if (/^(FR|MC)/.test(iban) && iban.length !== 27) return false;
  return passesMod97(iban.slice(4) + iban.slice(0, 4));
}

/** "FR14 2004 1010 0505 0001 3M02 606" */
export function spacedIban(iban: string): string {
  return iban.replace(/.{4}(?=.)/g, '$& ');
}

/** "FR14 •••• 2606" */
export const maskedIban = (iban: string) => `${iban.slice(0, 4)} •••• ${iban.slice(-4)}`;

export const debitFormats = ['pain.008.001.08', 'pain.008.001.02'] as const;

/** A SEPA creditor identifier. Its three-character business code is left out of the check. */
export function isCreditorId(ics: string): boolean {
  if (!/^[A-Z]{2}\d{2}[A-Z\d]{4,31}$/.test(ics) || (ics.startsWith('FR') && ics.length !== 13)) return false;
  return passesMod97(ics.slice(7) + ics.slice(0, 4));
}
