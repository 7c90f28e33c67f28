import { and, between, eq, sql } from 'drizzle-orm';
import type { Day } from '#contract/days.ts';
import type { Input } from '#contract/endpoint.ts';
import type {
  Assignment,
  listAssignments,
  SavedAssignment,
} from '#contract/features/planning/assignments/endpoints.ts';
import { type Caller, type Viewer } from '#server/access/actor.ts';
import { sectionOn } from '#server/access/relationships.ts';
import { looksAfterChild } from '#server/access/rules.ts';
import { children } from '#server/features/people/children/tables.ts';
import { nannies } from '#server/features/people/nannies/tables.ts';
import { absences } from '#server/features/planning/absences/tables.ts';
import { closedDaysIn } from '#server/features/planning/closures/queries.ts';
import { checkRoom } from '#server/features/planning/occupancy/overbooking.ts';
import { readRange } from '#server/platform/day-range.ts';
import type { Tx } from '#server/platform/db/driver.ts';
import { alphabetically, subquery } from '#server/platform/db/sql.ts';
import { found } from '#server/platform/refusal.ts';
import { isAbsent } from './absent.ts';
import { isDayOf, isVisible } from './policy.ts';
import { mayChangeDay } from './rules.ts';
import { assignments } from './tables.ts';

interface Filter {
  id?: string;
  /** Without a range, visibility is not checked: the route has already done so. */
  range?: { start: Day; end: Day };
  nannyId?: string;
  childId?: string;
  sectionId?: string;
}

/** One row for all of a child's days with the same nanny and hours: a month has twenty times fewer of those than days. */
const readPairs = (
  tx: Tx,
  { viewer, id, range, nannyId, childId, sectionId }: Filter & { viewer: Viewer },
) => {
  const planned = tx
    .select({
      childId: assignments.childId,
      nannyId: assignments.nannyId,
      hours: assignments.hours,
      ids: sql`string_agg(${assignments.id}::text, ' ')`.as('ids'),
      dates: sql`string_agg(${assignments.date}::text, ' ')`.as('dates'),
    })
    .from(assignments)
    .where(
      and(
        id ? eq(assignments.id, id) : undefined,
        range && and(isVisible(viewer), between(assignments.date, range.start, range.end)),
        nannyId ? isDayOf(viewer, nannyId) : undefined,
        sectionId ? eq(sectionOn(assignments.childId, assignments.date), sectionId) : undefined,
        childId ? eq(assignments.childId, childId) : undefined,
      ),
    )
    .groupBy(assignments.childId, assignments.nannyId, assignments.hours)
    .as('planned');
  return tx
    .select({
      ids: sql<string>`planned.ids`,
      dates: sql<string>`planned.dates`,
      hours: planned.hours,
      // Starting from the absences, which are few, spares a look-up for each planned day.
      absentDates: subquery<string | null>(sql`select string_agg(missed.date::text, ' ')
        from ${absences} declared join ${assignments} missed on missed.child_id = declared.child_id
          and missed.date between declared.first_day and declared.last_day
        where declared.child_id = ${children.id} and ${range ? sql`declared.last_day >= ${range.start}` : sql`true`}
          and ${isAbsent(viewer, sql`missed.child_id`, sql`missed.date`)}`),
      child: { id: children.id, name: children.name },
      nanny: { id: nannies.id, name: nannies.name },
      isInCare: looksAfterChild.where(viewer, children.id),
      hasLeft: sql<boolean>`${children.archivedAt} is not null or ${nannies.archivedAt} is not null`,
    })
    .from(planned)
    .innerJoin(children, eq(children.id, planned.childId))
    .leftJoin(nannies, eq(nannies.id, planned.nannyId))
    .orderBy(alphabetically(children.name), children.id);
};

/** By day, then by child. */
async function select(caller: Caller, filter: Filter): Promise<Assignment[]> {
  const byDay = new Map<Day, Assignment[]>();
  for (const pair of await readPairs(caller.tx, { viewer: caller, ...filter })) {
    const { child, nanny, isInCare, hasLeft } = pair;
    const hours = pair.hours ?? undefined;
    const dates = pair.dates.split(' ');
    for (const [index, id] of pair.ids.split(' ').entries()) {
      const date = dates[index] as Day;
      const locked = !(isInCare && mayChangeDay(caller, date)) || undefined;
      const absent = pair.absentDates?.includes(date) || undefined;
      const ofThatDay = byDay.get(date) ?? [];
      ofThatDay.push({ id, date, child, nanny, hours, locked, absent, departed: hasLeft || undefined });
      byDay.set(date, ofThatDay);
    }
  }
  return [...byDay.keys()].toSorted().flatMap((date) => byDay.get(date) ?? []);
}

export function findAssignments(
  caller: Caller,
  filter: Input<typeof listAssignments>,
): Promise<Assignment[]> {
  return select(caller, {
    range: readRange(caller, filter),
    nannyId: filter.nannyId,
    childId: filter.childId,
    sectionId: filter.sectionId,
  });
}

/** For an assignment that the caller has been let through to. */
export async function describeAssignment(caller: Caller, id: string): Promise<Assignment> {
  return found((await select(caller, { id }))[0]);
}

/** One day can be planned while the centre is closed, as when a nanny keeps a child as a favour. */
export async function describeSaved(caller: Caller, id: string): Promise<SavedAssignment> {
  const assignment = await describeAssignment(caller, id);
  const [closed] = await closedDaysIn(caller.tx, assignment.date, assignment.date);
  const day = { childId: assignment.child.id, date: assignment.date, hours: assignment.hours ?? null };
  return { ...assignment, ...(await checkRoom(caller, { days: [day] })), warning: closed && 'center_closed' };
}
