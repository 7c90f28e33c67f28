import { and, eq, lte } from 'drizzle-orm';
import { monthOf } from '#contract/days.ts';
import type { TodoItem } from '#contract/todo.ts';
import type { Caller } from '#server/access/actor.ts';
import { absences } from './tables.ts';

export async function absenceTodos({ tx, actor, today }: Caller): Promise<TodoItem[]> {
  if (!actor.managesPlanning) return [];
  const waiting = await tx
    .select({ firstDay: absences.firstDay })
    .from(absences)
    .where(and(eq(absences.qualified, false), lte(absences.firstDay, today)))
    .orderBy(absences.firstDay);
  return [
    {
      kind: 'absences_to_qualify',
      count: waiting.length,
      href: `/absences?month=${monthOf(waiting[0]?.firstDay ?? today)}`,
    },
  ];
}
