import { eq } from 'drizzle-orm';
import { blankAddress, type Eraser } from '#server/platform/erasure.ts';
import { parents } from './tables.ts';

export const eraseFromParents: Eraser = async ({ tx, now }, { kind, id, alias }) => {
  if (kind !== 'parent') return;
  const identity = { accountId: null, email: null, phone: null, birthDate: null };
  const home = { ...blankAddress, lat: null, lon: null, geodataRaw: null };
  await tx
    .update(parents)
    .set({ ...identity, ...home, firstName: alias, lastName: '', erasedAt: now })
    .where(eq(parents.id, id));
};
