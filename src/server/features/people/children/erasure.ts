import { and, eq, sql } from 'drizzle-orm';
import type { Eraser } from '#server/platform/erasure.ts';
import { childNannies, children, guardianships } from './tables.ts';

const eraseChild: Eraser = async ({ tx, now }, { id, alias }) => {
  const blank = {
    sexe: null,
    birthDate: null,
    statedAge: null,
    statedGroup: null,
    allergies: null,
    entryDate: null,
    exitDate: null,
  };
  await tx
    .update(children)
    .set({ ...blank, name: alias, erasedAt: now })
    .where(eq(children.id, id));
  await tx.delete(childNannies).where(eq(childNannies.childId, id));
  // The links stay: they are what keeps each guardian's details from the other.
  await tx
    .update(guardianships)
    .set({ photoConsent: null, photoConsentAt: null })
    .where(eq(guardianships.childId, id));
};

/** Shares stay, so that past months keep their payer. So does a refusal of photos, which protects the child. */
export const eraseFromChildren: Eraser = async (scope, person) => {
  const { kind, id } = person;
  if (kind === 'child') await eraseChild(scope, person);
  if (kind === 'nanny') await scope.tx.delete(childNannies).where(eq(childNannies.nannyId, id));
  if (kind === 'parent') {
    const refusesNothing = sql`not (${guardianships.authority} and ${guardianships.photoConsent} is false)`;
    await scope.tx.delete(guardianships).where(and(eq(guardianships.parentId, id), refusesNothing));
  }
};
