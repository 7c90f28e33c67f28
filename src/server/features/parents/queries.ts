import {
  and,
  eq,
  getTableColumns,
  isNotNull,
  isNull,
  not,
  sql,
  type SQL,
  type SQLWrapper,
} from 'drizzle-orm';
import { monthOf } from '#contract/days.ts';
import type { Parent } from '#contract/features/parents/endpoints.ts';
import type { Named } from '#contract/fields.ts';
import { toEuros, type Cents } from '#contract/money.ts';
import { joinName } from '#contract/names.ts';
import type { Caller } from '#server/access/actor.ts';
import { isFamilyOf } from '#server/access/relationships.ts';
import { adminOnly, knowsChild, readsParent } from '#server/access/rules.ts';
import type { Viewer } from '#server/access/viewer.ts';
import { failedMailTo, signInColumns } from '#server/features/accounts/queries.ts';
import { accounts } from '#server/features/accounts/tables.ts';
import { centerSettings } from '#server/features/centers/tables.ts';
import { billShares, children, guardianships } from '#server/features/children/tables.ts';
import { lastCotisation } from '#server/features/cotisations/queries.ts';
import { compiledSelect, query, type Bound } from '#server/platform/db/compiled.ts';
import type { Tx } from '#server/platform/db/driver.ts';
import { alphabetically, jsonList, subquery } from '#server/platform/db/sql.ts';
import { found } from '#server/platform/refusal.ts';
import { parents } from './tables.ts';

const columns = { ...getTableColumns(parents), ...signInColumns(parents.email) };
const ownAccount = eq(accounts.id, parents.accountId);
const byName = [alphabetically(parents.lastName), alphabetically(parents.firstName), parents.id];

export const hasEmail = (email: string) => eq(columns.email, email);

/** Parents' records, archived or not, whoever is asking. */
export async function loadParents(tx: Tx, condition: SQL | undefined) {
  return tx
    .select(columns)
    .from(parents)
    .leftJoin(accounts, ownAccount)
    .where(condition)
    .orderBy(...byName);
}

const readParents = compiledSelect(({ ids }: { ids: Bound<string[]> }) =>
  query
    .select(columns)
    .from(parents)
    .leftJoin(accounts, ownAccount)
    .where(sql`${parents.id} = any(${ids})`)
    .orderBy(...byName),
);

export const loadParentsById = (tx: Tx, ids: string[]) => readParents(tx, { ids });

export type ParentRecord = Awaited<ReturnType<typeof loadParents>>[number];

/**
 * Whether a parent shares a child with the caller. Short of being an admin, no other role of the
 * caller's, such as being that child's nanny, tells them how to reach that parent.
 */
export function isOtherGuardian(viewer: Viewer, parentId: SQLWrapper): SQL<boolean> {
  if (viewer.actor.isAdmin) return sql`false`;
  return subquery(sql`select exists (
    select 1 from ${guardianships} link join ${parents} other on other.id = link.parent_id
    where other.id = ${parentId} and other.account_id is distinct from ${viewer.actor.accountId}
      and ${isFamilyOf(viewer, sql`link.child_id`)})`);
}

/** Columns for a parent's link to a child: what they pay, the cotisation, and who would pay in their place. */
function shareColumns({ today }: Caller) {
  return {
    share: sql`coalesce((select share from ${billShares}
      where child_id = ${children.id} and parent_id = ${parents.id} and from_month = (
        select max(from_month) from ${billShares}
        where child_id = ${children.id} and from_month <= ${monthOf(today)})), 0)`,
    cotisation: sql`coalesce((${lastCotisation('child', children.id)} ->> 'amount')::bigint, (select ${centerSettings.childCotisation} from ${centerSettings}))`,
    nextPayer: sql`(select trim(other.first_name || ' ' || other.last_name)
      from ${guardianships} link join ${parents} other on other.id = link.parent_id
      where link.child_id = ${children.id} and other.id <> ${parents.id} and other.archived_at is null
      order by link.position limit 1)`,
  };
}

export async function findParents(
  caller: Caller,
  condition?: SQL,
  { archived = false } = {},
): Promise<Parent[]> {
  const wards = jsonList<Named & { share: number; nextPayer: string | null; cotisation: Cents }>(
    { id: children.id, name: children.name, ...shareColumns(caller) },
    sql`from ${guardianships} join ${children} on ${children.id} = ${guardianships.childId}
        where ${guardianships.parentId} = ${parents.id} and ${children.archivedAt} is null
          and ${knowsChild.where(caller, children.id)}`,
    alphabetically(children.name),
  );
  const visible = archived
    ? and(isNotNull(parents.archivedAt), isNull(parents.erasedAt), adminOnly.where(caller, parents.id))
    : and(isNull(parents.archivedAt), readsParent.where(caller, parents.id));

  const rows = await caller.tx
    .select({ ...columns, wards, failedMail: failedMailTo(caller, columns.email) })
    .from(parents)
    .leftJoin(accounts, ownAccount)
    .where(and(visible, not(isOtherGuardian(caller, parents.id)), condition))
    .orderBy(...byName);
  return rows.map((row) => ({
    ...row,
    name: joinName(row),
    userId: row.accountId,
    failedMail: row.failedMail ?? undefined,
    createdAt: row.createdAt.toISOString(),
    children: row.wards.map(({ id, name, cotisation, ...payment }) => ({
      child: { id, name },
      ...(caller.actor.isAdmin && { ...payment, cotisationAmount: toEuros(cotisation) }),
    })),
  }));
}

export async function describeParent(caller: Caller, id: string): Promise<Parent> {
  return found((await findParents(caller, eq(parents.id, id)))[0]);
}
