import { addDays, addMonthsToDay, eachDay, isWorkday, yearOf, type Day } from '#contract/days.ts';
import type { Dashboard, Figure } from '#contract/features/office/dashboard/endpoints.ts';

export function figureOf(value: number, earlier: number): Figure {
  return { value, change: earlier === 0 ? null : Math.round(((value - earlier) / earlier) * 100) };
}

/** `counts` holds the children present on each of the last 14 days. */
export function presenceFigures(
  counts: ReadonlyMap<Day, number>,
  today: Day,
): Pick<Dashboard, 'presentToday' | 'dailyAverage' | 'presence'> {
  const countOn = (date: Day) => counts.get(date) ?? 0;
  const weekdaysUpTo = (last: Day) => eachDay(addDays(last, -6), last).filter(isWorkday);
  const averageOf = (days: Day[]) => days.reduce((total, date) => total + countOn(date), 0) / days.length;
  const weekAgo = addDays(today, -7);
  return {
    presentToday: figureOf(countOn(today), countOn(weekAgo)),
    dailyAverage: figureOf(averageOf(weekdaysUpTo(today)), averageOf(weekdaysUpTo(weekAgo))),
    presence: weekdaysUpTo(today).map((date) => ({ date, count: countOn(date) })),
  };
}

/** The age turned today, if today is a birthday. A 29 February falls on the 28th in other years. */
export function ageTurned(birthDate: Day, today: Day): number | undefined {
  const years = yearOf(today) - yearOf(birthDate);
  return years > 0 && addMonthsToDay(birthDate, years * 12) === today ? years : undefined;
}
