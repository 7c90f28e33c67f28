import { plannedSpans } from './room.ts';
import { only } from '#server/platform/db/sql.ts';
import { loadPlan } from '#server/features/planning/occupancy/plan.ts';
import { addDays, isWorkday, mondayOf } from '#contract/days.ts';
import { actingAs, actingAsParent } from '#server/access/acting.ts';
import { accept, ask } from './commands.ts';
import type { Scope } from '#server/platform/scope.ts';
import type { Counter } from './counter.ts';
import type { Cast } from '#server/platform/demo.ts';

/** In the coming weeks, three families ask for a day that they do not have. The director has accepted one. */
export async function seedBookings(
  scope: Scope,
  counter: Counter,
  { children, accountIds }: Cast,
): Promise<void> {
  const monday = mondayOf(addDays(scope.today, 9));
  const plan = await loadPlan(scope, monday, addDays(monday, 13));
  const asked: string[] = [];
  for (const { id: childId, hours, parentIds } of children) {
    const [parentId] = parentIds;
    const date = [...plan.days.keys()].find(
      (it) => isWorkday(it) && !plan.closed.has(it) && plannedSpans(plan, childId, it).length === 0,
    );
    if (!hours || !date || !parentId || asked.length === 3) continue;
    asked.push(
      await ask(await actingAsParent(scope, parentId), counter, {
        childId,
        date,
        start: '09:00',
        end: asked.length === 1 ? '13:00' : '17:00',
      }),
    );
  }
  await accept(await actingAs(scope, accountIds.director), counter, { id: only(asked), insist: true });
}
