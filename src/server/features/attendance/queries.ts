import { eq, getTableColumns, sql, type SQL } from 'drizzle-orm';
import type { AttendanceEvent } from '#contract/features/attendance/endpoints.ts';
import { isoInstant } from '#server/features/daily-log/queries.ts';
import type { Tx } from '#server/platform/db/driver.ts';
import { jsonList } from '#server/platform/db/sql.ts';
import { found } from '#server/platform/refusal.ts';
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
export async function findEvents(tx: Tx, condition: SQL | undefined): Promise<AttendanceEvent[]> {
  const rows = await tx
    .select({ ...getTableColumns(attendanceEvents), corrections })
    .from(attendanceEvents)
    .where(condition)
    .orderBy(attendanceEvents.at, attendanceEvents.id);
  return rows.map((row) => ({ ...row, at: row.at.toISOString() }));
}

export async function describeEvent(tx: Tx, id: string): Promise<AttendanceEvent> {
  return found((await findEvents(tx, eq(attendanceEvents.id, id)))[0]);
}
