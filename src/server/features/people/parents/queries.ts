import { eq, getTableColumns, sql, type SQL, type SQLWrapper } from 'drizzle-orm';
import type { Viewer } from '#server/access/actor.ts';
import { isFamilyOf } from '#server/access/relationships.ts';
import { accounts } from '#server/features/identity/accounts/tables.ts';
import { signInColumns } from '#server/features/identity/index.ts';
import { guardianships } from '#server/features/people/children/tables.ts';
import type { Tx } from '#server/platform/db/driver.ts';
import { alphabetically, subquery } from '#server/platform/db/sql.ts';
import { parents } from './tables.ts';

export const parentColumns = { ...getTableColumns(parents), ...signInColumns(parents.email) };
export const ownAccount = eq(accounts.id, parents.accountId);
export const byName = [alphabetically(parents.lastName), alphabetically(parents.firstName), parents.id];

export const hasEmail = (email: string) => eq(parentColumns.email, email);

/** Parents' records, archived or not, whoever is asking. */
export const loadParents = (tx: Tx, condition: SQL | undefined) =>
  tx
    .select(parentColumns)
    .from(parents)
    .leftJoin(accounts, ownAccount)
    .where(condition)
    .orderBy(...byName);

export const loadParentsById = (tx: Tx, ids: string[]) =>
  loadParents(tx, sql`${parents.id} = any(${sql.param(ids)})`);

export type ParentRecord = Awaited<ReturnType<typeof loadParents>>[number];

/**
 * Whether a parent shares a child with the caller. Short of being an admin, no other role of the
 * caller's, such as being that child's nanny, tells them how to reach that parent.
 */
export function isOtherGuardian(viewer: Viewer, parentId: SQLWrapper): SQL<boolean> {
  if (viewer.actor.managesPeople) return sql`false`;
  return subquery(sql`select exists (
    select 1 from ${guardianships} link join ${parents} other on other.id = link.parent_id
    where other.id = ${parentId} and other.account_id is distinct from ${viewer.actor.accountId}
      and ${isFamilyOf(viewer, sql`link.child_id`)})`);
}
