import { and, isNull, lt, sql } from 'drizzle-orm';
import type { TodoItem } from '#contract/todo.ts';
import type { Caller } from '#server/access/actor.ts';
import { children } from '#server/features/people/children/tables.ts';
import { visits } from './tables.ts';

export async function attendanceTodos({ tx, actor, today }: Caller): Promise<TodoItem[]> {
  if (!actor.managesCare) return [];
  const isEnrolled = sql`${visits.childId} in (select id from ${children} where archived_at is null)`;
  const count = await tx.$count(visits, and(isNull(visits.leftAt), lt(visits.date, today), isEnrolled));
  return [{ kind: 'missing_departures', count, href: '/aujourdhui?section=all' }];
}
