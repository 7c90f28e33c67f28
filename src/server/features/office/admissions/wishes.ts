import { wishInput } from '#contract/features/office/admissions/fields.ts';
import { admissionLimits, lastDayOfYearFrom } from '#contract/features/office/admissions/rules.ts';
import { toEuros } from '#contract/money.ts';
import { limits } from '#contract/limits.ts';
import { lastDayBeforeSchool } from '#server/features/planning/index.ts';
import { isPlausibleBirth } from '#contract/features/people/children/rules.ts';
import { invalid } from '#server/platform/refusal.ts';
import { checkedWeek } from '#server/platform/hours.ts';
import type * as api from '#contract/features/office/admissions/endpoints.ts';
import type { Slot } from '#contract/hours.ts';
import type { Scope } from '#server/platform/scope.ts';
import { type Period, isWithinHours, weekdaysOf } from './fit/demands.ts';
import type { Input } from '#contract/endpoint.ts';
import { type Day, addMonthsToDay, daysBetween } from '#contract/days.ts';
import type { ApplicationRow, ApplyingGuardian } from './tables.ts';
import { faults } from './messages.ts';
type WishInput = Pick<Input<typeof api.addApplication>, keyof typeof wishInput>;

/** Until school, or for a year for a child who is older. */
function usualEnd({ birthDate, from }: WishInput): Day {
  const beforeSchool = lastDayBeforeSchool(birthDate);
  return beforeSchool > from ? beforeSchool : lastDayOfYearFrom(from);
}

/** Gives a request's columns. `at` starts the name of each field. With `opening`, the hours must lie within it. */
export function checkedWish({ today }: Scope, wish: WishInput, at = '', opening: Slot[] | null = null) {
  const { childName, birthDate, from, hasDisability } = wish;
  const fault = (field: keyof WishInput, what: keyof typeof faults) =>
    invalid({ [at + field]: faults[what] });
  if (!isPlausibleBirth(birthDate, today)) throw fault('birthDate', 'birth');
  if (from < birthDate) throw fault('from', 'beforeBirth');
  if (from > addMonthsToDay(today, admissionLimits.monthsAhead)) throw fault('from', 'tooFar');
  const until = wish.until ?? usualEnd(wish);
  if (until < from) throw fault('until', 'reversed');

  const weeks = wish.weeks.map((week) => checkedWeek(week, `${at}weeks`));
  const possible = weekdaysOf(weeks).length;
  const daysAWeek = wish.daysAWeek === possible ? null : (wish.daysAWeek ?? null);
  if (possible === 0) throw fault('weeks', 'noDay');
  if (!weeks.flat().every((slot) => isWithinHours(opening, slot))) throw fault('weeks', 'outsideHours');
  if (daysAWeek && daysAWeek > possible) throw fault('daysAWeek', 'tooFewDays');
  if (daysAWeek && weeks.length > 1) throw fault('daysAWeek', 'flexibleAndAlternate');
  return { childName, birthDate, firstDay: from, lastDay: until, weeks, daysAWeek, hasDisability };
}

export function checkedGuardians(
  given: (Pick<ApplyingGuardian, 'name'> & Partial<ApplyingGuardian>)[],
): ApplyingGuardian[] {
  const guardians = given.map(({ name, email = null, phone = null, knownId = null }) => ({
    name,
    email,
    phone,
    knownId,
  }));
  const [first, second] = guardians;
  if (first?.email && first.email === second?.email) throw invalid({ 'guardians.1.email': faults.sameEmail });
  return guardians;
}

export const askingOf = (row: ApplicationRow) => ({ ...row, from: row.firstDay, until: row.lastDay });

export function presentWish(row: ApplicationRow) {
  const { offer } = row;
  return {
    ...askingOf(row),
    offer: offer && { ...offer, hourlyRate: offer.hourlyRate === null ? null : toEuros(offer.hourlyRate) },
  };
}

export function checkPeriodOfPlaces({ today }: Scope, { from, until }: Period, at = ''): void {
  if (until < from) throw invalid({ [`${at}until`]: faults.reversed });
  if (until < today) throw invalid({ [`${at}until`]: faults.past });
  if (from > addMonthsToDay(today, admissionLimits.monthsAhead))
    throw invalid({ [`${at}from`]: faults.tooFar });
  if (daysBetween(from, until) >= limits.rangeDays) throw invalid({ [`${at}until`]: faults.tooLong });
}
