import { eq, sql } from 'drizzle-orm';
import type { Eraser } from '#server/platform/erasure.ts';
import { barredPersons, childContacts, doses, healthRecords, treatments } from './tables.ts';

/** The register is the child's. Until the child is erased it goes on saying who signed, and who gave each dose. */
export const eraseFromSafety: Eraser = async ({ tx }, { kind, id }) => {
  if (kind === 'parent') await tx.delete(childContacts).where(eq(childContacts.parentId, id));
  if (kind !== 'child') return;
  // The trigger that keeps the register append-only lets go of this child's lines, in this transaction.
  await tx.execute(sql`select set_config('frimousse.erased_child', ${id}, true)`);
  for (const table of [doses, treatments, healthRecords, childContacts, barredPersons]) {
    await tx.delete(table).where(eq(table.childId, id));
  }
};
