import { loadParentsById } from '#server/features/people/index.ts';
import { hasChanges } from '#server/platform/db/sql.ts';
import { found } from '#server/platform/refusal.ts';
import { eq } from 'drizzle-orm';
import { claimants } from './tables.ts';
import type * as api from '#contract/features/money/filoue/endpoints.ts';
import type { Scope } from '#server/platform/scope.ts';
import type { Input } from '#contract/endpoint.ts';
import type { Eraser } from '#server/platform/erasure.ts';

export async function findClaimant({ tx }: Scope, { id }: { id: string }): Promise<api.Claimant> {
  const [row] = await tx.select().from(claimants).where(eq(claimants.parentId, id));
  return row ?? { cafNumber: null, scheme: null, objectsToSurvey: false };
}

export async function setClaimant(
  scope: Scope,
  { id, was: _was, ...changes }: Input<typeof api.setClaimant>,
): Promise<api.Claimant> {
  found((await loadParentsById(scope.tx, [id])).find(({ erasedAt }) => !erasedAt));
  if (hasChanges(changes)) {
    await scope.tx
      .insert(claimants)
      .values({ parentId: id, ...changes })
      .onConflictDoUpdate({ target: [claimants.centerId, claimants.parentId], set: changes });
  }
  return findClaimant(scope, { id });
}

/** An objection outlives the name: the child's figures may still be in a year that is surveyed. */
export const eraseClaimant: Eraser = async ({ tx }, { kind, id }) => {
  if (kind === 'parent')
    await tx.update(claimants).set({ cafNumber: null, scheme: null }).where(eq(claimants.parentId, id));
};
