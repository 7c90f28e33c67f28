import { sql, type SQL, and, eq, inArray, isNull } from 'drizzle-orm';
import type { Day } from '#contract/days.ts';
import type { Span } from '#contract/hours.ts';
import { nannies } from '#server/features/people/nannies/tables.ts';
import { whenViolated } from '#server/platform/db/sql.ts';
import { currentCenter } from '#server/platform/db/tables.ts';
import type { Scope } from '#server/platform/scope.ts';
import { alreadyAssigned } from './messages.ts';
import { assignments } from './tables.ts';

/*
 * Only the insert, change and delete below write the planning. A command checks first, then calls one of them
 * once, with its whole change, and gets back the rows that were really touched, which it passes to `announce`.
 */

export interface PlannedDay {
  date: Day;
  childId: string;
  nannyId: string | null;
  hours: Span[] | null;
}

type AssignmentRow = typeof assignments.$inferSelect;

export const daysOfChild = (childId: string, days: Day[]) =>
  and(eq(assignments.childId, childId), inArray(assignments.date, days));

/** Gives the ids of the nannies who are not archived, and keeps them so until the transaction ends. */
export async function holdActiveNannies({ tx }: Scope): Promise<Set<string>> {
  const team = await tx
    .select({ id: nannies.id })
    .from(nannies)
    .where(isNull(nannies.archivedAt))
    .for('share');
  return new Set(team.map(({ id }) => id));
}

/** Skips a day that its child already has, even one that another request is adding at this moment. */
/** `id` is for a single day that comes back. */
export async function insertAssignments(
  { tx }: Scope,
  days: PlannedDay[],
  id?: string,
): Promise<AssignmentRow[]> {
  // One parameter holds them all: a year of a large centre would pass the limit on parameters.
  // The fixed order keeps two overlapping changes from waiting for each other.
  const rows = sql`select ${currentCenter}, coalesce(${id ?? null}::uuid, gen_random_uuid()), date, "childId", "nannyId", hours
    from json_to_recordset(${JSON.stringify(days)}::text::json) as planned(date date, "childId" uuid, "nannyId" uuid, hours jsonb)
    order by date, "childId"`;
  return tx.insert(assignments).select(rows).onConflictDoNothing().returning();
}

export async function changeAssignments(
  { tx }: Scope,
  which: SQL | undefined,
  changes: Partial<PlannedDay>,
): Promise<{ before: AssignmentRow; after: AssignmentRow }[]> {
  const rows = await tx.select().from(assignments).where(which).for('update');
  await tx
    .update(assignments)
    .set(changes)
    .where(which)
    .catch(whenViolated('assignments_one_a_day', alreadyAssigned));
  return rows.map((before) => ({ before, after: { ...before, ...changes } }));
}

export async function deleteAssignments({ tx }: Scope, which: SQL | undefined): Promise<AssignmentRow[]> {
  return tx.delete(assignments).where(which).returning();
}
