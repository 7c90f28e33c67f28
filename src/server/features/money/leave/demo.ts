import { only } from '#server/platform/db/sql.ts';
import { askLeave } from './commands.ts';
import { addDays, mondayOf } from '#contract/days.ts';
import { actingAsParent } from '#server/access/acting.ts';
import type { Scope } from '#server/platform/scope.ts';
import { type Cast, childCalled } from '#server/platform/demo.ts';

/** One family has asked in time for a fortnight, which waits for the director. */
export async function seedLeave(scope: Scope, cast: Cast): Promise<void> {
  const { id: childId, parentIds } = childCalled(cast, 'Ilyès');
  const firstDay = mondayOf(addDays(scope.today, 45));
  await askLeave(await actingAsParent(scope, only(parentIds)), {
    childId,
    firstDay,
    lastDay: addDays(firstDay, 11),
  });
}
