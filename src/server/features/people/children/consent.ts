import { and, eq, sql, type SQL, type SQLWrapper } from 'drizzle-orm';
import { parents } from '#server/features/people/parents/tables.ts';
import { subquery } from '#server/platform/db/sql.ts';
import type { Scope } from '#server/platform/scope.ts';
import { guardianships } from './tables.ts';

/**
 * Whether a child's photos are allowed: false on any refusal by a guardian with authority, even an
 * archived one; true when every active guardian with authority has agreed, or all have left after agreeing; otherwise null.
 */
export function photoConsentOf(childId: SQLWrapper | string): SQL<boolean | null> {
  return subquery(sql`select case
      when bool_or(not c_link.photo_consent) then false
      when coalesce(bool_and(c_link.photo_consent is true) filter (where c_parent.archived_at is null),
                    bool_and(c_link.photo_consent is true)) then true end
    from ${guardianships} c_link join ${parents} c_parent on c_parent.id = c_link.parent_id
    where c_link.child_id = ${childId} and c_link.authority`);
}

/** Gives false, and records nothing, when that parent is not a guardian with authority. */
export async function recordPhotoConsent(
  { tx, now }: Scope,
  childId: string,
  parentId: string,
  consent: boolean,
): Promise<boolean> {
  const changed = await tx
    .update(guardianships)
    .set({ photoConsent: consent, photoConsentAt: now })
    .where(
      and(
        eq(guardianships.childId, childId),
        eq(guardianships.parentId, parentId),
        eq(guardianships.authority, true),
      ),
    )
    .returning();
  return changed.length > 0;
}
