import { and, eq, sql, type SQL } from 'drizzle-orm';
import type { Caller } from '#server/access/actor.ts';
import type { Policy } from '#server/access/policy.ts';
import { isGuardian } from '#server/access/relationships.ts';
import { readsChild } from '#server/access/rules.ts';
import { holdsAuthority } from '#server/features/people/children/policy.ts';
import { documents } from './tables.ts';

export function readsDocument(caller: Caller): SQL<boolean> {
  const { childId, privacy, parentId } = documents;
  if (caller.actor.managesPeople) return sql<boolean>`true`;
  return sql<boolean>`coalesce(case ${privacy}
    when 'health' then ${readsChild.where(caller, childId)}
    when 'family' then ${holdsAuthority.where(caller, childId)}
    else ${parentId} = ${caller.actor.parentId}::uuid and ${isGuardian(caller, childId)} end, false)`;
}

/** What has been accepted is the centre's record. */
export function mayRemove(
  { actor }: Caller,
  row: Pick<typeof documents.$inferSelect, 'parentId' | 'status'>,
): boolean {
  const isOwn = row.parentId !== null && row.parentId === actor.parentId;
  return actor.managesPeople || (isOwn && row.status !== 'accepted');
}

export const onDocument = (admits: Policy['admits']): Policy<{ id: string }> => ({
  admits,
  reaches: async (caller, { id }) =>
    (await caller.tx.$count(documents, and(eq(documents.id, id), readsDocument(caller)))) > 0,
});
