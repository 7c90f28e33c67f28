import { eq } from 'drizzle-orm';
import { holdNannies } from '#server/features/people/nannies/commands.ts';
import type { Scope } from '#server/platform/scope.ts';
import { childNannies } from './tables.ts';

export async function linkedNannyIds({ tx }: Scope, childId: string): Promise<string[]> {
  const links = await tx.select().from(childNannies).where(eq(childNannies.childId, childId));
  return links.map((link) => link.nannyId);
}

export async function linkNannies(scope: Scope, childId: string, nannyIds: string[]): Promise<void> {
  await holdNannies(scope, nannyIds, 'nannyIds');
  await scope.tx.delete(childNannies).where(eq(childNannies.childId, childId));
  if (nannyIds.length > 0)
    await scope.tx.insert(childNannies).values(nannyIds.map((nannyId) => ({ childId, nannyId })));
}

/** A departing nanny's children pass to her replacement, if she has one. */
export async function unlinkNanny({ tx }: Scope, nannyId: string, replacementId?: string): Promise<void> {
  const links = await tx.delete(childNannies).where(eq(childNannies.nannyId, nannyId)).returning();
  if (!replacementId || links.length === 0) return;
  await tx
    .insert(childNannies)
    .values(links.map(({ childId }) => ({ childId, nannyId: replacementId })))
    .onConflictDoNothing();
}
