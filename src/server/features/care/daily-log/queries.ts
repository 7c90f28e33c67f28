import { and, eq, isNull, sql, type SQL } from 'drizzle-orm';
import type { Day } from '#contract/days.ts';
import type { Attendance, ChildDay, Visit } from '#contract/features/care/attendance/endpoints.ts';
import { statusOf } from '#contract/features/care/attendance/rules.ts';
import type { LogEntry } from '#contract/features/care/daily-log/endpoints.ts';
import { dayLogOf } from '#contract/features/care/daily-log/naps.ts';
import type { Caller } from '#server/access/actor.ts';
import { readsChild } from '#server/access/rules.ts';
import { visits } from '#server/features/care/attendance/tables.ts';
import { children } from '#server/features/people/children/tables.ts';
import { absences } from '#server/features/planning/absences/tables.ts';
import { assignments } from '#server/features/planning/assignments/tables.ts';
import { closedDaysIn } from '#server/features/planning/index.ts';
import type { Tx } from '#server/platform/db/driver.ts';
import { alphabetically, isoInstant, jsonList, subquery } from '#server/platform/db/sql.ts';
import { found } from '#server/platform/refusal.ts';
import type { Scope } from '#server/platform/scope.ts';
import { logEntries } from './tables.ts';

export function presentEntry({ at, endedAt, ...entry }: typeof logEntries.$inferSelect): LogEntry {
  return { ...entry, at: at.toISOString(), endedAt: endedAt?.toISOString() ?? null };
}

export async function findEntry({ tx }: Scope, id: string) {
  return (await tx.select().from(logEntries).where(eq(logEntries.id, id)))[0];
}

export async function findEntries(tx: Tx, date: Day, condition: SQL): Promise<LogEntry[]> {
  const rows = await tx
    .select()
    .from(logEntries)
    .where(and(eq(logEntries.date, date), isNull(logEntries.removedAt), condition))
    .orderBy(logEntries.at, logEntries.id);
  return rows.map(presentEntry);
}

/** Nobody is expected on a closed day, whatever the planning still holds. */
async function attendanceOf(tx: Tx, date: Day, condition: SQL) {
  const isOpen = (await closedDaysIn(tx, date, date)).length === 0;
  const rows = await tx
    .select({
      childId: children.id,
      childName: children.name,
      planned: subquery<boolean>(
        sql`${children.id} in (select child_id from ${assignments} where date = ${date})`,
      ),
      isAbsent: subquery<boolean>(
        sql`${children.id} in (select child_id from ${absences} where ${date} between first_day and last_day)`,
      ),
      visits: jsonList<Visit>(
        {
          id: visits.id,
          arrivedAt: isoInstant(visits.arrivedAt),
          leftAt: isoInstant(visits.leftAt),
          collectedBy: visits.collectedBy,
        },
        sql`from ${visits} where ${visits.childId} = ${children.id} and ${visits.date} = ${date}`,
        sql`${visits.arrivedAt}, ${visits.leftAt}`,
      ),
    })
    .from(children)
    .where(condition)
    .orderBy(alphabetically(children.name));
  return rows.map(({ isAbsent, planned, ...row }) => ({
    ...row,
    planned: planned && isOpen,
    status: statusOf(row.visits, isAbsent),
  }));
}

/** The caller's children who were planned that day, or came. */
export async function findAttendance(caller: Caller, date: Day): Promise<Attendance[]> {
  const wasPlanned = sql`${children.id} in (select child_id from ${assignments} where date = ${date})
    and (${children.archivedAt} is null or ${date < caller.today})`;
  const came = sql`${children.id} in (select child_id from ${visits} where date = ${date})`;
  const days = await attendanceOf(
    caller.tx,
    date,
    sql`${readsChild.where(caller, children.id)} and (${wasPlanned} or ${came})`,
  );
  return days.filter((day) => day.planned || day.visits.length > 0);
}

/** Checks no rights: it is for a caller who has been let through, or a job. */
export async function describeChildDay({ tx }: Scope, childId: string, date: Day): Promise<ChildDay> {
  const attendance = found((await attendanceOf(tx, date, eq(children.id, childId)))[0]);
  const entries = dayLogOf(await findEntries(tx, date, eq(logEntries.childId, childId)), attendance.visits);
  return { ...attendance, date, entries };
}
