import { and, eq, getTableColumns, isNotNull, isNull, sql, type SQL } from 'drizzle-orm';
import { monthOf, type Month } from '#contract/days.ts';
import type { Child } from '#contract/features/children/endpoints.ts';
import type { Named } from '#contract/fields.ts';
import type { Cents } from '#contract/money.ts';
import type { Caller } from '#server/access/actor.ts';
import { isFamilyOf } from '#server/access/relationships.ts';
import { adminOnly, knowsChild, looksAfterChild, readsChild } from '#server/access/rules.ts';
import { accounts } from '#server/features/accounts/tables.ts';
import { calendarColumn } from '#server/features/closures/queries.ts';
import { closedDaysOf } from '#server/features/closures/rules.ts';
import { lastCotisation } from '#server/features/cotisations/queries.ts';
import { nannies } from '#server/features/nannies/tables.ts';
import { parents } from '#server/features/parents/tables.ts';
import { prescriptions } from '#server/features/prescriptions/tables.ts';
import { monthCharges } from '#server/features/tariffs/charges.ts';
import { alphabetically, jsonList, subquery } from '#server/platform/db/sql.ts';
import { found } from '#server/platform/refusal.ts';
import { presentBilling } from './billing.ts';
import { photoConsentOf } from './consent.ts';
import { holdsAuthority } from './policy.ts';
import { presentChild } from './present.ts';
import { billShares, childNannies, children, guardianships } from './tables.ts';

export interface GuardianRow {
  parentId: string;
  name: string;
  email: string | null;
  phone: string | null;
  authority: boolean;
  suspended: boolean;
  archived: boolean;
  photoConsent: boolean | null;
}

const guardiansColumn = jsonList<GuardianRow>(
  {
    parentId: parents.id,
    name: sql`trim(${parents.firstName} || ' ' || ${parents.lastName})`,
    email: sql`coalesce(${accounts.email}, ${parents.email})`,
    phone: parents.phone,
    authority: guardianships.authority,
    suspended: guardianships.suspended,
    archived: isNotNull(parents.archivedAt),
    photoConsent: guardianships.photoConsent,
  },
  sql`from ${guardianships} join ${parents} on ${parents.id} = ${guardianships.parentId}
      left join ${accounts} on ${accounts.id} = ${parents.accountId} where ${guardianships.childId} = ${children.id}`,
  sql`${parents.archivedAt} is not null, ${guardianships.position}`,
);

/** A column for a query on children: all of a child's sets of shares. */
export const sharesColumn = jsonList<{ fromMonth: Month; parentId: string; position: number; share: number }>(
  {
    fromMonth: billShares.fromMonth,
    parentId: billShares.parentId,
    position: billShares.position,
    share: billShares.share,
  },
  sql`from ${billShares} where ${billShares.childId} = ${children.id}`,
);

const nanniesColumn = jsonList<Named>(
  { id: nannies.id, name: nannies.name },
  sql`from ${childNannies} join ${nannies} on ${nannies.id} = ${childNannies.nannyId}
      where ${childNannies.childId} = ${children.id}`,
  alphabetically(nannies.name),
);

/**
 * Present means planned, until the centre records its first arrival of the day. Then it means arrived,
 * except to a guardian without authority, who is told only of the planning: for them this stays null.
 */
function hasArrived(caller: Caller): SQL<boolean | null> {
  const { today } = caller;
  return subquery(sql`case when exists (select 1 from visits where date = ${today})
      and ${readsChild.where(caller, children.id)}
    then ${children.id} in (select child_id from visits where date = ${today}) end`);
}

/** A contract in the other guardian's name is not the caller's to know of. */
function hasContract(caller: Caller): SQL<boolean> {
  return subquery(sql`exists (select 1 from contracts c where c.child_id = ${children.id}
    and (c.parent_id is null or c.parent_id = ${caller.actor.parentId} or ${looksAfterChild.where(caller, children.id)}))`);
}

async function loadChildren(caller: Caller, condition: SQL | undefined) {
  const { tx, today } = caller;
  const rows = await tx
    .select({
      ...getTableColumns(children),
      guardians: guardiansColumn,
      shares: sharesColumn,
      childNannies: nanniesColumn,
      hasArrived: hasArrived(caller),
      isPlanned: subquery<boolean>(
        sql`${children.id} in (select child_id from assignments where date = ${today})`,
      ),
      calendar: calendarColumn(today, today),
      photoConsent: photoConsentOf(children.id),
      cotisation: lastCotisation('child', children.id),
      usualCotisation: subquery<Cents>(sql`select child_cotisation from center_settings`),
      seesFile: readsChild.where(caller, children.id),
      hasAuthority: holdsAuthority.where(caller, children.id),
      prescriptionFileId: subquery<string | null>(
        sql`select ${prescriptions.fileId} from ${prescriptions} where ${prescriptions.childId} = ${children.id}`,
      ),
      isFamily: subquery<boolean>(isFamilyOf(caller, children.id)),
      hasContract: hasContract(caller),
      editable: looksAfterChild.where(caller, children.id),
    })
    .from(children)
    .where(condition)
    .orderBy(alphabetically(children.name), children.id);
  const isOpen = rows[0] !== undefined && closedDaysOf(rows[0].calendar, today, today).length === 0;
  return rows.map((row) => Object.assign(row, { present: row.hasArrived ?? (isOpen && row.isPlanned) }));
}

export type ChildRow = Awaited<ReturnType<typeof loadChildren>>[number];

export async function findChildren(
  caller: Caller,
  filter: { id?: string; archived?: boolean; where?: SQL },
): Promise<Child[]> {
  const visible = filter.archived
    ? and(isNotNull(children.archivedAt), isNull(children.erasedAt), adminOnly.where(caller, children.id))
    : and(isNull(children.archivedAt), knowsChild.where(caller, children.id));
  const rows = await loadChildren(
    caller,
    and(visible, filter.where, filter.id ? eq(children.id, filter.id) : undefined),
  );
  const { byChild } = await monthCharges(caller.tx, monthOf(caller.today), filter.id);
  return rows.map((row) => presentChild(caller, row, byChild.get(row.id) ?? []));
}

export async function describeBilling(caller: Caller, id: string, month: Month) {
  const child = found((await loadChildren(caller, eq(children.id, id)))[0]);
  const { byChild } = await monthCharges(caller.tx, month, id);
  return presentBilling(caller, child, month, byChild.get(id) ?? []);
}

export async function describeChild(caller: Caller, id: string): Promise<Child> {
  return found((await findChildren(caller, { id }))[0]);
}
