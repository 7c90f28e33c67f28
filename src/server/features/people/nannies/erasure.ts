import { eq } from 'drizzle-orm';
import { blankAddress, type Eraser } from '#server/platform/erasure.ts';
import { nannies } from './tables.ts';

export const eraseFromNannies: Eraser = async ({ tx, now }, { kind, id, alias }) => {
  if (kind !== 'nanny') return;
  const identity = { ...blankAddress, accountId: null, email: null, contact: null, birthDate: null };
  const career = { role: 'Autre', availability: 'Disponible', experience: 0 } as const;
  await tx
    .update(nannies)
    .set({ ...identity, ...career, specializations: [], name: alias, erasedAt: now })
    .where(eq(nannies.id, id));
};
