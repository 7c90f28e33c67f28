import { eq } from 'drizzle-orm';
import { blankAddress, type Eraser } from '#server/platform/erasure.ts';
import { nannies, staffLeave } from './tables.ts';

export const eraseFromNannies: Eraser = async ({ tx, now }, { kind, id, alias }) => {
  if (kind !== 'nanny') return;
  const identity = { ...blankAddress, accountId: null, email: null, contact: null, birthDate: null };
  const career = { role: 'Autre', experience: 0 } as const;
  await tx.delete(staffLeave).where(eq(staffLeave.nannyId, id));
  await tx
    .update(nannies)
    .set({
      ...identity,
      ...career,
      qualification: null,
      workTerms: [],
      specializations: [],
      name: alias,
      erasedAt: now,
    })
    .where(eq(nannies.id, id));
};
