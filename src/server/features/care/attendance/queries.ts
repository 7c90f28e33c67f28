import { eq, getTableColumns, sql, type SQL } from 'drizzle-orm';
import type { AttendanceEvent } from '#contract/features/care/attendance/endpoints.ts';
import type { Caller } from '#server/access/actor.ts';
import { seesWholeFamily } from '#server/features/care/safety/policy.ts';
import { isoInstant } from '#server/platform/db/sql.ts';
import { jsonList } from '#server/platform/db/sql.ts';
import { found } from '#server/platform/refusal.ts';
import type { Scope } from '#server/platform/scope.ts';
import { attendanceCorrections, attendanceEvents } from './tables.ts';

const corrections = jsonList<AttendanceEvent['corrections'][number]>(
  {
    id: attendanceCorrections.id,
    from: isoInstant(attendanceCorrections.fromTime),
    to: isoInstant(attendanceCorrections.toTime),
    authorName: attendanceCorrections.authorName,
    madeAt: isoInstant(attendanceCorrections.madeAt),
  },
  sql`from ${attendanceCorrections} where ${attendanceCorrections.eventId} = ${attendanceEvents.id}`,
  sql`${attendanceCorrections.position}`,
);

/** Cancelled events are among them, as part of the trace. */
export async function findEvents(caller: Caller, condition: SQL | undefined): Promise<AttendanceEvent[]> {
  const rows = await caller.tx
    .select({
      ...getTableColumns(attendanceEvents),
      corrections,
      seesAll: seesWholeFamily.where(caller, attendanceEvents.childId),
    })
    .from(attendanceEvents)
    .where(condition)
    .orderBy(attendanceEvents.at, attendanceEvents.id);
  // A nanny who is the child's guardian must not learn of the other guardian's contacts.
  return rows.map(({ seesAll, ...row }) => ({
    ...row,
    at: row.at.toISOString(),
    collectedBy: seesAll ? row.collectedBy : null,
    authorName: seesAll || !row.isAtDoor ? row.authorName : '',
  }));
}

export async function describeEvent(caller: Caller, id: string): Promise<AttendanceEvent> {
  return found((await findEvents(caller, eq(attendanceEvents.id, id)))[0]);
}

export async function lookUpEvent({ tx }: Scope, id: string) {
  return (await tx.select().from(attendanceEvents).where(eq(attendanceEvents.id, id)))[0];
}
