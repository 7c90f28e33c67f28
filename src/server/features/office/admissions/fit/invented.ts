import { lastDayOfYearFrom } from '#contract/features/office/admissions/rules.ts';
import { only } from '#server/platform/db/sql.ts';
import { type Day, addDays, addMonthsToDay } from '#contract/days.ts';

/** A seeded generator, so that the demo and the benchmark always get the same list. */
export function seeded(seed: number) {
  let state = seed;
  const next = () => (state = (state * 48_271) % 2_147_483_647) / 2_147_483_647;
  const pick = <Item>(items: readonly Item[]): Item => only(items.slice(Math.floor(next() * items.length)));
  return { next, pick };
}

const weekdays = [1, 2, 3, 4, 5];

/** Invented requests for the year that starts on `start`: most from its first day, of one to five days, a fifth of them flexible. */
export function inventRequests(count: number, start: Day, seed: number) {
  const { next, pick } = seeded(seed);
  return Array.from({ length: count }, () => {
    const from = addMonthsToDay(start, pick([0, 0, 0, 0, 0, 1, 2, 4]));
    const [arrival, departure] =
      next() < 0.15
        ? pick([
            ['08:30', '12:30'],
            ['13:30', '18:00'],
          ] as const)
        : [pick(['07:30', '08:00', '08:30', '09:00']), pick(['16:30', '17:00', '17:30', '18:00', '18:30'])];
    const days = pick([1, 2, 2, 3, 3, 4, 4, 5, 5]);
    const isFlexible = days < 5 && next() < 0.25;
    const shuffled = weekdays
      .map((weekday) => ({ weekday, rank: next() }))
      .toSorted((a, b) => a.rank - b.rank)
      .map(({ weekday }) => weekday);
    const chosen = isFlexible ? weekdays : shuffled.slice(0, days).toSorted((a, b) => a - b);
    return {
      birthDate: addDays(from, -Math.floor(80 + next() ** 1.5 * 750)),
      from,
      until: lastDayOfYearFrom(start),
      weeks: [chosen.map((weekday) => ({ weekday, start: arrival, end: departure }))],
      daysAWeek: isFlexible ? days : null,
      priority: pick([0, 0, 0, 0, 0, 0, 0, 1, 1, 2]),
    };
  });
}
