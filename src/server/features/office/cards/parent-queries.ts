import { and, eq, isNotNull, isNull, not, sql, type SQL } from 'drizzle-orm';
import { monthOf } from '#contract/days.ts';
import type { Parent } from '#contract/features/people/parents/endpoints.ts';
import type { Named } from '#contract/fields.ts';
import { toEuros, type Cents } from '#contract/money.ts';
import { joinName } from '#contract/names.ts';
import type { Caller } from '#server/access/actor.ts';
import { adminOnly, readsParent, namesChild } from '#server/access/rules.ts';
import { accounts } from '#server/features/identity/accounts/tables.ts';
import { centerSettings } from '#server/features/identity/centers/tables.ts';
import { failedMailTo } from '#server/features/identity/index.ts';
import { lastCotisation } from '#server/features/money/index.ts';
import { billShares, children, guardianships } from '#server/features/people/children/tables.ts';
import { byName, ownAccount, isOtherGuardian, parentColumns } from '#server/features/people/index.ts';
import { parents, parentNameIn } from '#server/features/people/parents/tables.ts';
import { alphabetically, jsonList } from '#server/platform/db/sql.ts';
import { found } from '#server/platform/refusal.ts';

/** Columns for a parent's link to a child: what they pay, the cotisation, and who would pay in their place. */
function shareColumns({ today }: Caller) {
  return {
    share: sql`coalesce((select share from ${billShares}
      where child_id = ${children.id} and parent_id = ${parents.id} and from_month = (
        select max(from_month) from ${billShares}
        where child_id = ${children.id} and from_month <= ${monthOf(today)})), 0)`,
    cotisation: sql`coalesce((${lastCotisation('child', children.id)} ->> 'amount')::bigint, (select ${centerSettings.childCotisation} from ${centerSettings}))`,
    nextPayer: sql`(select ${parentNameIn('other')}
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
          and ${namesChild.where(caller, children.id)}`,
    alphabetically(children.name),
  );
  const visible = archived
    ? and(isNotNull(parents.archivedAt), isNull(parents.erasedAt), adminOnly.where(caller, parents.id))
    : and(isNull(parents.archivedAt), readsParent.where(caller, parents.id));

  const rows = await caller.tx
    .select({ ...parentColumns, wards, failedMail: failedMailTo(caller, parentColumns.email) })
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
      ...(caller.actor.managesPeople && { ...payment, cotisationAmount: toEuros(cotisation) }),
    })),
  }));
}

export async function describeParent(caller: Caller, id: string): Promise<Parent> {
  return found((await findParents(caller, eq(parents.id, id)))[0]);
}
