import { only } from '#server/platform/db/sql.ts';
import { midday, minuteOfDay } from '#contract/hours.ts';
import { groupBy } from '#contract/lists.ts';
import { daysBetween, weekdayOf } from '#contract/days.ts';
import { Room } from './room.ts';
import type { Obstacle } from '#contract/features/office/admissions/endpoints.ts';
import type { Interval } from '#server/features/planning/index.ts';
import type { Demand, Way } from './demands.ts';

/** What is left of a period must be worth a contract. */
const leastDays = 28;

const halves = { morning: [0, minuteOfDay(midday)], afternoon: [minuteOfDay(midday), 24 * 60] } as const;

function fullPartOf(room: Room, demands: Demand[]): Obstacle['full'][number]['part'] {
  const isFull = ([start, end]: Interval) =>
    demands.some((demand) => {
      const within = demand.stays.map(([from, to]): Interval => [Math.max(from, start), Math.min(to, end)]);
      return !room.hasRoomFor({ ...demand, stays: within.filter(([from, to]) => from < to) });
    });
  if (!isFull(halves.morning)) return 'afternoon';
  return isFull(halves.afternoon) ? 'day' : 'morning';
}

/** Why a request does not fit the places that a proposal leaves, by its nearest miss, and what would. */
export function explainMiss(
  room: Room,
  options: Way[],
  openWeekdays: number[],
): Omit<Obstacle, 'id' | 'cause'> | undefined {
  const misses = options.map((option) => ({
    option,
    refused: option.demands.filter((demand) => !room.hasRoomFor(demand)),
  }));
  const { option, refused } = only(misses.toSorted((a, b) => a.refused.length - b.refused.length));
  const last = refused.at(-1);
  if (!last) return undefined;

  const { stays } = last;
  const pathByWeekday = groupBy(option.path, ({ date }) => weekdayOf(date));
  const later = option.demands.find(({ date }) => date > last.date)?.date;
  return {
    full: [...groupBy(refused, ({ date }) => weekdayOf(date))]
      .map(([weekday, theirs]) => ({
        weekday,
        part: fullPartOf(room, theirs),
        until: (theirs.at(-1) ?? theirs[0]).date,
      }))
      .toSorted((a, b) => a.weekday - b.weekday),
    fitsFrom: later && daysBetween(later, option.until) >= leastDays ? later : null,
    fittingWeekdays: openWeekdays.filter((weekday) =>
      pathByWeekday.get(weekday)?.every((day) => room.hasRoomFor({ ...day, stays })),
    ),
  };
}
