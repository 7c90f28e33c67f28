import { eachDay, yearOf, type Day } from '#contract/days.ts';
import type { ClosedDay } from '#contract/features/planning/closures/endpoints.ts';
import type { HolidayRegion } from '#contract/features/planning/closures/rules.ts';
import { holidaysOf } from './holidays.ts';

/** All that decides whether the centre is closed on a day. */
export interface Calendar {
  region: HolidayRegion;
  openedDays: Day[];
  closures: { firstDay: Day; lastDay: Day; label: string | null }[];
}

/** In order, each day once. A closure holds even on a holiday that the centre chose to open on. */
export function closedDaysOf({ region, openedDays, closures }: Calendar, start: Day, end: Day): ClosedDay[] {
  const years = Array.from({ length: yearOf(end) - yearOf(start) + 1 }, (_, index) => yearOf(start) + index);
  const holidays = years
    .flatMap((year) => holidaysOf(year, region))
    .filter(({ date }) => !openedDays.includes(date));

  return eachDay(start, end).flatMap((date): ClosedDay[] => {
    const holiday = holidays.find((candidate) => candidate.date === date);
    if (holiday) return [{ ...holiday, kind: 'holiday' }];
    const closure = closures.find(({ firstDay, lastDay }) => firstDay <= date && date <= lastDay);
    if (!closure) return [];
    return [
      { date, kind: 'closure', name: { fr: closure.label ?? 'Fermeture', en: closure.label ?? 'Closure' } },
    ];
  });
}
