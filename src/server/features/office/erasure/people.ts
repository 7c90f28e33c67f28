import { and, desc, eq, sql } from 'drizzle-orm';
import type { PersonKind } from '#contract/features/office/erasure/rules.ts';
import { accounts } from '#server/features/identity/accounts/tables.ts';
import { detachment } from '#server/features/office/profile/removal.ts';
import { children } from '#server/features/people/children/tables.ts';
import { nannies } from '#server/features/people/nannies/tables.ts';
import { parents, parentNameIn } from '#server/features/people/parents/tables.ts';
import { auditEvents } from '#server/platform/audit/tables.ts';
import type { Tx } from '#server/platform/db/driver.ts';
import { alphabetically, rowsOf } from '#server/platform/db/sql.ts';
import { centers } from '#server/platform/db/tables.ts';
import { quotes } from '#server/platform/erasure.ts';

export interface Archived {
  kind: PersonKind;
  id: string;
  name: string;
  email: string | null;
  accountId: string | null;
  archivedAt: Date;
}

const people = sql`(
  select 'child' as kind, id, name, null as email, null::uuid as account_id, archived_at, erased_at from ${children}
  union all
  select 'parent', id, ${parentNameIn()}, email, account_id, archived_at, erased_at from ${parents}
  union all
  select 'nanny', id, name, email, account_id, archived_at, erased_at from ${nannies})`;

/** Those who are archived and not yet erased, or the one of them with this id. The first to have left comes first. */
export async function findArchived(tx: Tx, id?: string): Promise<Archived[]> {
  const rows = await rowsOf<Omit<Archived, 'archivedAt'> & { archivedAt: string }>(
    tx,
    sql`select kind, id, name, email, account_id as "accountId", to_json(archived_at) as "archivedAt"
        from ${people} person
        where archived_at is not null and erased_at is null and ${id ? sql`id = ${id}` : sql`true`}
        order by archived_at, ${alphabetically(sql`name`)}, id`,
  );
  return rows.map((row) => ({ ...row, archivedAt: new Date(row.archivedAt) }));
}

const tables = { child: children, parent: parents, nanny: nannies };

/** Reads the person again, and keeps them from being restored until the transaction ends. */
export async function holdArchived(tx: Tx, { kind, id }: Archived): Promise<Archived | undefined> {
  await tx.execute(sql`select 1 from ${tables[kind]} where id = ${id} for no key update`);
  return (await findArchived(tx, id))[0];
}

/** The account that the person had, if it is already deleted, and their address unless it signs in again. */
export async function findFormerSignIn(tx: Tx, { id, email }: Archived) {
  const [detached] = await tx
    .select({ accountId: auditEvents.accountId })
    .from(auditEvents)
    .where(and(eq(auditEvents.action, detachment), eq(auditEvents.subjectId, id)))
    .orderBy(desc(auditEvents.id))
    .limit(1);
  const isInUse = email !== null && (await tx.$count(accounts, eq(accounts.email, email))) > 0;
  return { accountId: detached?.accountId ?? null, email: isInUse ? null : email };
}

/** The months that are also first names. A message in English has one in each date. */
const monthNames = new Set(['April', 'May', 'June', 'August']);

/** Whether a search for this name would find something else too, as "Léa" finds Léa Martin, or "Chez Léa". */
export async function isNameAmbiguous(tx: Tx, { id, name }: Archived): Promise<boolean> {
  if (monthNames.has(name)) return true;
  const others = await rowsOf(
    tx,
    sql`select 1 from (select id, name from ${people} person
          union all select id, name from ${accounts} union all select id, name from ${centers}) other
        where id <> ${id} and ${quotes(sql`to_jsonb(name)`, name)} limit 1`,
  );
  return others.length > 0;
}

/** Whether another adult has exactly this name. */
export async function hasNamesake(tx: Tx, { id, name }: Archived): Promise<boolean> {
  const others = await rowsOf(
    tx,
    sql`select 1 from ${people} person where kind <> 'child' and id <> ${id} and name = ${name}
        union all select 1 from ${accounts} where name = ${name} limit 1`,
  );
  return others.length > 0;
}
