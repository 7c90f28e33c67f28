import { addMonths, eachDay, firstDayOf, isWorkday, lastDayOf, monthOf, weekdayOf } from '#contract/days.ts';
import { closedBetween } from '#server/features/planning/closures/queries.ts';
import type { Cast } from '#server/platform/demo.ts';
import type { Scope } from '#server/platform/scope.ts';
import { insertAssignments } from './writes.ts';

/** Whatever the day of the visit, a Sunday included, the children of the busiest weekday are planned. */
const busiest = 2;

const usualHours = { start: '08:00', end: '17:30' };

/** From three months back to the end of next month. The last child enrolled this month. Contracts plan their own days. */
export async function seedPlanning(scope: Scope, { children }: Cast): Promise<void> {
  const month = monthOf(scope.today);
  const start = firstDayOf(addMonths(month, -3));
  const end = lastDayOf(addMonths(month, 1));
  const closed = await closedBetween(scope, start, end);
  const days = eachDay(start, end);
  const comesToday = ({ weekdays, hours }: Cast['children'][number]) =>
    weekdays.includes(isWorkday(scope.today) ? weekdayOf(scope.today) : busiest) ||
    (!hours && weekdays.includes(busiest));
  const planned = children.flatMap((child, rank) =>
    days
      .filter((date, index) => {
        if (date === scope.today) return comesToday(child);
        const isOddDayOff = (index + rank * 5) % 23 === 0;
        return !child.hours && child.weekdays.includes(weekdayOf(date)) && !isOddDayOff;
      })
      .filter((date) => child !== children.at(-1) || monthOf(date) >= month)
      .filter((date) => !closed.has(date))
      .map((date) => ({
        date,
        childId: child.id,
        nannyId: child.nannyId,
        hours: [child.hours ?? usualHours],
      })),
  );
  await insertAssignments(scope, planned);
}
