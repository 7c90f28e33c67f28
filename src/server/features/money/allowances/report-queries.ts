import { tabulate } from './report-rules.ts';
import { statedHoursOn } from '#contract/features/identity/centers/rules.ts';
import { placesIn } from '#server/features/planning/index.ts';
import { loadYearFacts } from './year-facts.ts';
import { YearReport } from '#contract/features/money/allowances/endpoints.ts';
import type { Scope } from '#server/platform/scope.ts';
import { type Month, daysOfYear, monthOf } from '#contract/days.ts';

/** The report stops at this month: later ones hold only plans. */
export async function loadReport(scope: Scope, year: number, openingHours?: number): Promise<YearReport> {
  const { today } = scope;
  const { rows, children, capacity, days, draftMonths, carriedUntil, periods, openDaysOf } =
    await loadYearFacts(scope, year, monthOf(today));
  const offeredIn = (month: Month) =>
    openDaysOf(month, today).map((day) => (openingHours ? { ...day, minutes: openingHours * 60 } : day));
  const openDays = new Map(periods.map((month) => [month, offeredIn(month)]));
  const { end } = daysOfYear(year);
  const lastDay = end < today ? end : today;
  return {
    places: placesIn(capacity, lastDay),
    hasOpeningHours: statedHoursOn(capacity.opening, lastDay) !== null,
    ...tabulate(rows, children, (month) => openDays.get(month) ?? []),
    draftMonths,
    carriedUntil: carriedUntil ?? undefined,
    missingDepartures: days.filter(({ date, isOpen }) => isOpen && date < today).length,
  };
}
