import { and, between, eq, sql, type SQL } from 'drizzle-orm';
import type { Input } from '#contract/endpoint.ts';
import type {
  Assignment,
  listAssignments,
  SavedAssignment,
} from '#contract/features/assignments/endpoints.ts';
import type { Caller } from '#server/access/actor.ts';
import { children } from '#server/features/children/tables.ts';
import { closedDaysIn } from '#server/features/closures/queries.ts';
import { nannies } from '#server/features/nannies/tables.ts';
import { readRange } from '#server/platform/day-range.ts';
import { alphabetically } from '#server/platform/db/sql.ts';
import { found } from '#server/platform/refusal.ts';
import { isEditable, isVisible } from './policy.ts';
import { assignments } from './tables.ts';

async function select(caller: Caller, condition: SQL | undefined): Promise<Assignment[]> {
  const rows = await caller.tx
    .select({
      id: assignments.id,
      date: assignments.date,
      child: { id: children.id, name: children.name },
      nanny: { id: nannies.id, name: nannies.name },
      editable: isEditable(caller),
      hasLeft: sql<boolean>`${children.archivedAt} is not null or ${nannies.archivedAt} is not null`,
    })
    .from(assignments)
    .innerJoin(children, eq(children.id, assignments.childId))
    .innerJoin(nannies, eq(nannies.id, assignments.nannyId))
    .where(condition)
    .orderBy(assignments.date, alphabetically(children.name), children.id);
  return rows.map((row) => ({
    ...row,
    locked: !row.editable || undefined,
    departed: row.hasLeft || undefined,
  }));
}

export function findAssignments(
  caller: Caller,
  filter: Input<typeof listAssignments>,
): Promise<Assignment[]> {
  const { start, end } = readRange(caller, filter);
  return select(
    caller,
    and(
      isVisible(caller),
      between(assignments.date, start, end),
      filter.nannyId ? eq(assignments.nannyId, filter.nannyId) : undefined,
      filter.childId ? eq(assignments.childId, filter.childId) : undefined,
    ),
  );
}

/** For an assignment that the caller has been let through to. */
export async function describeAssignment(caller: Caller, id: string): Promise<Assignment> {
  return found((await select(caller, eq(assignments.id, id)))[0]);
}

/** One day can be planned while the centre is closed, as when a nanny keeps a child as a favour. */
export async function describeSaved(caller: Caller, id: string): Promise<SavedAssignment> {
  const assignment = await describeAssignment(caller, id);
  const [closed] = await closedDaysIn(caller.tx, assignment.date, assignment.date);
  return { ...assignment, warning: closed && 'center_closed' };
}
