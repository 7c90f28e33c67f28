import { eq } from 'drizzle-orm';
import type { Eraser } from '#server/platform/erasure.ts';
import { attendanceCorrections, attendanceEvents, visits } from './tables.ts';

/** The times stay: they are what was billed. */
export const eraseFromAttendance: Eraser = async ({ tx }, { kind, id, alias, quotedAs }) => {
  for (const table of [attendanceEvents, visits]) {
    if (kind === 'child') await tx.update(table).set({ collectedBy: null }).where(eq(table.childId, id));
    else if (quotedAs)
      await tx.update(table).set({ collectedBy: alias }).where(eq(table.collectedBy, quotedAs));
  }
  if (kind === 'child' || !quotedAs) return;
  for (const table of [attendanceEvents, attendanceCorrections]) {
    await tx.update(table).set({ authorName: alias }).where(eq(table.authorName, quotedAs));
  }
};
