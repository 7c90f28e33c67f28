import { and, eq, sql, type SQL } from 'drizzle-orm';
import { billShares, guardianships } from '#server/features/people/children/tables.ts';
import type { Eraser } from '#server/platform/erasure.ts';
import { attendanceCorrections, attendanceEvents, visits } from './tables.ts';

/** The times stay: they are what was billed. */
export const eraseFromAttendance: Eraser = async ({ tx }, { kind, id, name, alias, signedAs }) => {
  const { formerCollector, eventId } = attendanceCorrections;
  const ofChildren = (ids: SQL) =>
    sql`${eventId} in (select id from ${attendanceEvents} where child_id in (${ids}))`;
  // Whoever collected another family's child may be a namesake, who has no record.
  const wards = sql`select child_id from ${guardianships} where parent_id = ${id}
    union select child_id from ${billShares} where parent_id = ${id}`;
  if (kind === 'child')
    await tx
      .update(attendanceCorrections)
      .set({ formerCollector: null })
      .where(ofChildren(sql`${id}`));
  if (kind === 'parent')
    await tx
      .update(attendanceCorrections)
      .set({ formerCollector: alias })
      .where(and(eq(formerCollector, name), ofChildren(wards)));
  for (const table of [attendanceEvents, visits]) {
    if (kind === 'child') await tx.update(table).set({ collectedBy: null }).where(eq(table.childId, id));
    if (kind === 'parent') {
      await tx
        .update(table)
        .set({ collectedBy: alias })
        .where(and(eq(table.collectedBy, name), sql`${table.childId} in (${wards})`));
    }
  }
  const { isAtDoor, childId, authorName } = attendanceEvents;
  const broughtBy =
    kind === 'child' ? eq(childId, id) : sql`${authorName} = ${name} and ${childId} in (${wards})`;
  await tx
    .update(attendanceEvents)
    .set({ authorName: kind === 'child' ? '' : alias })
    .where(and(isAtDoor, broughtBy));
  if (!signedAs) return;
  for (const table of [attendanceEvents, attendanceCorrections]) {
    await tx.update(table).set({ authorName: alias }).where(eq(table.authorName, signedAs));
  }
};
