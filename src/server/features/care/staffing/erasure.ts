import { eq } from 'drizzle-orm';
import type { Eraser } from '#server/platform/erasure.ts';
import { shifts, walkers } from './tables.ts';

/** A nanny's shifts stay, under no name: past days would otherwise look short of staff. */
export const eraseFromStaffing: Eraser = async ({ tx }, { kind, id, alias, signedAs }) => {
  if (kind === 'child') await tx.delete(walkers).where(eq(walkers.childId, id));
  else if (signedAs)
    await tx.update(shifts).set({ correctedBy: alias }).where(eq(shifts.correctedBy, signedAs));
};
