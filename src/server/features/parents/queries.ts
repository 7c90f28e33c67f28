import { and, eq, getTableColumns, isNotNull, isNull, sql, type SQL } from 'drizzle-orm';
import type { Parent } from '#contract/features/parents/endpoints.ts';
import type { Named } from '#contract/fields.ts';
import { joinName } from '#contract/names.ts';
import type { Caller } from '#server/access/actor.ts';
import { adminOnly, knowsChild, readsParent } from '#server/access/rules.ts';
import { signInColumns } from '#server/features/accounts/queries.ts';
import { accounts } from '#server/features/accounts/tables.ts';
import { children, guardianships } from '#server/features/children/tables.ts';
import type { Tx } from '#server/platform/db/driver.ts';
import { alphabetically, jsonList } from '#server/platform/db/sql.ts';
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

export type ParentRecord = Awaited<ReturnType<typeof loadParents>>[number];

export async function findParents(
  caller: Caller,
  condition?: SQL,
  { archived = false } = {},
): Promise<Parent[]> {
  const wards = jsonList<Named>(
    { id: children.id, name: children.name },
    sql`from ${guardianships} join ${children} on ${children.id} = ${guardianships.childId}
        where ${guardianships.parentId} = ${parents.id} and ${children.archivedAt} is null
          and ${knowsChild.where(caller, children.id)}`,
    alphabetically(children.name),
  );
  const visible = archived
    ? and(isNotNull(parents.archivedAt), adminOnly.where(caller, parents.id))
    : and(isNull(parents.archivedAt), readsParent.where(caller, parents.id));

  const rows = await caller.tx
    .select({ ...columns, wards })
    .from(parents)
    .leftJoin(accounts, ownAccount)
    .where(and(visible, condition))
    .orderBy(...byName);
  return rows.map((row) => ({
    ...row,
    name: joinName(row),
    userId: row.accountId,
    createdAt: row.createdAt.toISOString(),
    children: row.wards.map((child) => ({ child })),
  }));
}

export async function describeParent(caller: Caller, id: string): Promise<Parent> {
  return found((await findParents(caller, eq(parents.id, id)))[0]);
}
