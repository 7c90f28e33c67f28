import { addMonths, eachDay, firstDayOf, lastDayOf, monthOf, weekdayOf } from '#contract/days.ts';
import { insertAssignments } from '#server/features/assignments/commands.ts';
import type { Scope } from '#server/platform/scope.ts';
import type { Cast } from './people.ts';

/** From three months back to the end of next month. The last child enrolled this month. */
export async function seedPlanning(scope: Scope, { children }: Cast): Promise<void> {
  const month = monthOf(scope.today);
  const days = eachDay(firstDayOf(addMonths(month, -3)), lastDayOf(addMonths(month, 1)));
  const planned = children.flatMap((child, rank) =>
    days
      .filter((date, index) => child.weekdays.includes(weekdayOf(date)) && (index + rank * 5) % 23 !== 0)
      .filter((date) => child !== children.at(-1) || monthOf(date) >= month)
      .map((date) => ({ date, childId: child.id, nannyId: child.nannyId })),
  );
  await insertAssignments(scope, planned);
}
