import { eachDay, firstDayOf, lastDayOf, type Month } from '#contract/days.ts';
import { firstPaidDay, hoursOn, monthsOf, reservationsOf } from '#contract/features/money/contracts/rules.ts';
import type { Plan } from './instalments.ts';

/* Which months of a contract have an instalment, and how large each is beside the others. */

type Period = Omit<Plan, 'monthWeights'>;

const wholeMonth = 1000;

/** How much of the month's usual hours the contract is paid for, out of `wholeMonth`. Closures and leave aside. */
export function partOfMonth(plan: Period, month: Month): number {
  const from = firstPaidDay(plan);
  let usual = 0;
  let covered = 0;
  for (const day of eachDay(firstDayOf(month), lastDayOf(month))) {
    const minutes = hoursOn(plan, day)?.minutes ?? 0;
    usual += minutes;
    if (from <= day && day <= plan.lastDay) covered += minutes;
  }
  return usual === 0 ? 0 : Math.ceil((wholeMonth * covered) / usual);
}

export function reservesNothingIn(plan: Period, month: Month): boolean {
  return reservationsOf({ ...plan, endedOn: null }, firstDayOf(month), lastDayOf(month)).every(
    ({ date }) => date < firstPaidDay(plan),
  );
}

export function skippedMonthsOf(plan: Plan): Month[] {
  return monthsOf(plan).filter((_, index) => plan.monthWeights[index] === 0);
}

/** Equal instalments were chosen, and this month has a whole one although the contract covers only a part of it. */
export function isWholeForPart(plan: Plan, month: Month): boolean {
  const weight = plan.monthWeights[monthsOf(plan).indexOf(month)];
  return weight === wholeMonth && partOfMonth(plan, month) < wholeMonth;
}

export interface Spreading {
  skipped: Month[];
  /** Further months are skipped until this many are left: those that reserve nothing, then the last ones. */
  count?: number;
  /** A part of a month pays as much as a whole one. */
  isEqual: boolean;
}

/** A weight for each month of the period. Zero: no instalment. */
export function weighMonths(plan: Period, { skipped, count, isEqual }: Spreading): number[] {
  const months = monthsOf(plan);
  const offered = months.filter((month) => !skipped.includes(month));
  const empty = offered.filter((month) => reservesNothingIn(plan, month));
  const kept = [...offered.filter((month) => !empty.includes(month)), ...empty].slice(0, count);
  return months.map((month) => {
    if (!kept.includes(month)) return 0;
    return isEqual ? wholeMonth : partOfMonth(plan, month);
  });
}
