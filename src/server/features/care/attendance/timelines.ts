import { and, inArray, isNull, sql, type SQL } from 'drizzle-orm';
import type { Day } from '#contract/days.ts';
import type { Timeline } from '#contract/features/care/daily-log/child-day-endpoints.ts';
import { dayLogOf } from '#contract/features/care/daily-log/naps.ts';
import { isSameName } from '#contract/names.ts';
import type { Caller } from '#server/access/actor.ts';
import { findAttendance, findEntries } from '#server/features/care/daily-log/queries.ts';
import { logEntries } from '#server/features/care/daily-log/tables.ts';
import { seesWholeFamily } from '#server/features/care/safety/policy.ts';
import { dosesGivenOn } from '#server/features/care/safety/register.ts';
import { childContacts } from '#server/features/care/safety/tables.ts';
import { children } from '#server/features/people/children/tables.ts';
import { nannies } from '#server/features/people/nannies/tables.ts';
import { parents, parentNameIn } from '#server/features/people/parents/tables.ts';
import { assignments } from '#server/features/planning/assignments/tables.ts';
import { alphabetically, subquery } from '#server/platform/db/sql.ts';
import { visits as visitTable } from './tables.ts';

function loadChildren(caller: Caller, date: Day, condition: SQL) {
  const { parentId } = caller.actor;
  const hers = sql`child_id = ${children.id}`;
  return caller.tx
    .select({
      childId: children.id,
      name: children.name,
      nannyName: subquery<string | null>(
        sql`select nanny.name from ${assignments} join ${nannies} nanny on nanny.id = nanny_id where ${hers} and date = ${date}`,
      ),
      earlierDay: subquery<Day | null>(
        sql`select max(date)::text from ${visitTable} where ${hers} and date < ${date}`,
      ),
      laterDay: subquery<Day | null>(
        sql`select min(date)::text from ${visitTable} where ${hers} and date > ${date}`,
      ),
      seesAll: seesWholeFamily.where(caller, children.id),
      knownNames: subquery<string[]>(sql`select coalesce(json_agg(known.name), '[]') from (
        select name from ${childContacts} where ${hers} and parent_id = ${parentId}
        union all select ${parentNameIn()} from ${parents} where id = ${parentId}) known`),
    })
    .from(children)
    .where(and(isNull(children.archivedAt), condition))
    .orderBy(alphabetically(children.name), children.id);
}

/** `condition` must keep to children whom the caller reads. The number of statements does not grow with them. */
export async function findTimelines(caller: Caller, date: Day, condition: SQL): Promise<Timeline[]> {
  const rows = await loadChildren(caller, date, condition);
  const ids = rows.map(({ childId }) => childId);
  const attendance = await findAttendance(caller, date);
  const entries = await findEntries(caller.tx, date, inArray(logEntries.childId, ids));
  const doses = await dosesGivenOn(caller, ids, date);

  return rows.map(({ seesAll, knownNames, ...child }) => {
    const isHers = ({ childId }: { childId: string }) => childId === child.childId;
    const { status = 'off', visits = [] } = attendance.find(isHers) ?? {};
    // Whoever else collected may be one of the other guardian's contacts.
    const mayKnow = (name: string) => seesAll || knownNames.some((known) => isSameName(known, name));
    return {
      ...child,
      date,
      status,
      visits: visits.map((visit) =>
        mayKnow(visit.collectedBy ?? '') ? visit : { ...visit, collectedBy: null },
      ),
      entries: dayLogOf(entries.filter(isHers), visits),
      doses: doses.filter(isHers),
    };
  });
}
