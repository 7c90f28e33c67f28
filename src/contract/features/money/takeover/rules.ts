import { lastDayOf, type Day, type Month } from '#contract/days.ts';

export const maxYearHours = 366 * 24;

/** The day of an opening balance that is given none. */
export function usualOpeningDay(until: Month | null, today: Day): Day {
  return until && lastDayOf(until) < today ? lastDayOf(until) : today;
}

/** The child was there in the months billed elsewhere, or has totals, and these do not cover those very months. */
export function needsTotals(
  {
    isExpected,
    isPartial,
    untilMonth,
  }: { isExpected: boolean; isPartial: boolean; untilMonth: Month | null },
  until: Month | null,
): boolean {
  return isPartial || ((isExpected || untilMonth !== null) && untilMonth !== until);
}
