import { and, between, isNull, sql } from 'drizzle-orm';
import { addDays } from '#contract/days.ts';
import { noticeDays } from '#contract/todo.ts';
import type { TodoItem } from '#contract/todo.ts';
import type { Caller } from '#server/access/actor.ts';
import { children } from '#server/features/people/children/tables.ts';
import { contracts } from './tables.ts';

/** No other contract of the child runs on after this one, whether in the same name or divided by share. */
export const isUnfollowed = sql`not exists (select from ${contracts} next where next.child_id = ${contracts.childId}
  and coalesce(next.ended_on, next.last_day) > ${contracts.lastDay} and coalesce(next.ended_on >= next.first_day, true)
  and coalesce(next.parent_id = ${contracts.parentId}, true))`;

/** The contracts that run out soon, or just have, for a child who has neither a later one nor an exit date. */
export async function contractTodos({ tx, actor, today }: Caller): Promise<TodoItem[]> {
  if (!actor.managesMoney) return [];
  const childStays = sql`${contracts.childId} in (select id from ${children} where archived_at is null and exit_date is null)`;
  const count = await tx.$count(
    contracts,
    and(
      isNull(contracts.endedOn),
      between(contracts.lastDay, addDays(today, -noticeDays), addDays(today, noticeDays)),
      isUnfollowed,
      childStays,
    ),
  );
  return [{ kind: 'contracts_ending', count, href: '/contracts?layout=table&sort=end' }];
}
