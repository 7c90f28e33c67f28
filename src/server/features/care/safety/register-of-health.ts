import { and, eq, isNull, sql } from 'drizzle-orm';
import { addDays, type Day } from '#contract/days.ts';
import { noticeDays } from '#contract/todo.ts';
import type { TodoItem } from '#contract/todo.ts';
import type { Caller } from '#server/access/actor.ts';
import { sectionOn } from '#server/access/relationships.ts';
import { children } from '#server/features/people/children/tables.ts';
import { alphabetically } from '#server/platform/db/sql.ts';
import type { Scope } from '#server/platform/scope.ts';
import { healthRecords } from './tables.ts';

/** Every enrolled child's vaccines and care plan. */
export async function findHealthRegister({ tx, today }: Scope) {
  const { vaccineCheckedOn, vaccineDeadline, carePlan, carePlanUntil } = healthRecords;
  const { id, name, birthDate, allergies } = children;
  const rows = await tx
    .select({
      id,
      name,
      birthDate,
      allergies,
      vaccineStatus: healthRecords.vaccineStatus,
      vaccineCheckedOn,
      vaccineDeadline,
      carePlan,
      carePlanUntil,
      sectionId: sectionOn(id, today),
      hasStarted: sql<boolean>`coalesce(${children.entryDate} <= ${today}, true)`,
    })
    .from(children)
    .leftJoin(healthRecords, eq(healthRecords.childId, id))
    .where(and(isNull(children.archivedAt), sql`coalesce(${birthDate} <= ${today}, true)`))
    .orderBy(alphabetically(name));
  return rows.map((row) => ({ ...row, vaccineStatus: row.vaccineStatus ?? ('unchecked' as const) }));
}

export async function healthTodos(caller: Caller): Promise<TodoItem[]> {
  if (!caller.actor.managesCare) return [];
  const rows = await findHealthRegister(caller);
  const keepsFiles = caller.center.modules.includes('enrolment');
  const isSoon = (day: Day | null) => day !== null && day <= addDays(caller.today, noticeDays);
  return [
    {
      kind: 'vaccines_due',
      count: rows.filter((row) =>
        row.vaccineStatus === 'provisional'
          ? isSoon(row.vaccineDeadline)
          : row.vaccineStatus === 'unchecked' && keepsFiles && row.hasStarted,
      ).length,
      href: '/children/health?sort=vaccineDeadline',
    },
    {
      kind: 'care_plans_ending',
      count: rows.filter((row) => isSoon(row.carePlanUntil)).length,
      href: '/children/health?sort=carePlanUntil',
    },
  ];
}
