import { and, between, inArray, isNull, sql, type SQLWrapper } from 'drizzle-orm';
import type { Day, Month } from '#contract/days.ts';
import type { Cents } from '#contract/money.ts';
import { daysOfYear } from '#contract/year.ts';
import { loadLedger } from '#server/features/billing/ledger.ts';
import { invoices, payments } from '#server/features/billing/tables.ts';
import { children, guardianships } from '#server/features/children/tables.ts';
import { loadParents, type ParentRecord } from '#server/features/parents/queries.ts';
import { parents } from '#server/features/parents/tables.ts';
import type { Tx } from '#server/platform/db/driver.ts';
import { alphabetically, subquery } from '#server/platform/db/sql.ts';
import { divideYear, weightsOf, type Charged, type ChildYear } from './rules.ts';

export interface ChildCertificate extends ChildYear {
  payer: ParentRecord;
  child: { id: string; name: string; birthDate: Day | null };
}

export interface PayerYear {
  payer: ParentRecord;
  children: ChildCertificate[];
  withoutChild: Cents;
}

/** Narrows the year to some payers. */
type PayerFilter = (parentId: SQLWrapper) => SQLWrapper;

/** One row a statement, with the content of the invoice that stands, if one does. */
function loadPaidMonths(tx: Tx, year: number, isWanted: PayerFilter) {
  const { start, end } = daysOfYear(year);
  const { parentId, month, amount, method, paidOn, voidedAt } = payments;
  return tx
    .select({
      parentId,
      month,
      paid: sql<Cents>`sum(${amount})::float8`,
      cesu: sql<Cents>`coalesce(sum(${amount}) filter (where ${method} = 'cesu'), 0)::float8`,
      invoiced: subquery<Charged | null>(sql`
        select case when ${invoices.kind} = 'invoice' then ${invoices.document} end from ${invoices}
        where ${invoices.month} = ${month} and ${invoices.parentId} = ${parentId}
        order by ${invoices.revision} desc, ${invoices.kind} = 'invoice' limit 1`),
      childIds: subquery<string[]>(sql`
        select coalesce(json_agg(${guardianships.childId} order by ${guardianships.childId}), '[]')
        from ${guardianships} join ${children} on ${children.id} = ${guardianships.childId}
        where ${guardianships.parentId} = ${parentId} and not ${guardianships.suspended}
          and ${children.archivedAt} is null`),
    })
    .from(payments)
    .where(and(between(paidOn, start, end), isNull(voidedAt), isWanted(parentId)))
    .groupBy(parentId, month)
    .orderBy(month);
}

async function loadDrafts(tx: Tx, months: Month[]): Promise<Map<string, Charged>> {
  const drafts = new Map<string, Charged>();
  for (const month of new Set(months)) {
    for (const { payer, content } of (await loadLedger(tx, month)).statements)
      drafts.set(`${month} ${payer.id}`, content);
  }
  return drafts;
}

/**
 * In payers' order, with archived people but not erased ones. Three statements, and a ledger for each month paid
 * while still a draft.
 */
export async function loadYear(tx: Tx, year: number, isWanted: PayerFilter): Promise<PayerYear[]> {
  const rows = await loadPaidMonths(tx, year, isWanted);
  const drafts = await loadDrafts(
    tx,
    rows.filter(({ invoiced }) => !invoiced).map(({ month }) => month),
  );
  const paidMonths = rows.map((row) => ({
    ...row,
    weights: weightsOf(row.invoiced ?? drafts.get(`${row.month} ${row.parentId}`), row.childIds),
  }));

  const childIds = new Set(paidMonths.flatMap(({ weights }) => weights.map(({ childId }) => childId)));
  const named = await tx
    .select({ id: children.id, name: children.name, birthDate: children.birthDate })
    .from(children)
    .where(and(inArray(children.id, [...childIds]), isNull(children.erasedAt)))
    .orderBy(alphabetically(children.name), children.id);
  const payers = await loadParents(
    tx,
    and(inArray(parents.id, [...new Set(rows.map(({ parentId }) => parentId))]), isNull(parents.erasedAt)),
  );

  return payers.map((payer) => {
    const { children: years, withoutChild } = divideYear(
      paidMonths.filter(({ parentId }) => parentId === payer.id),
    );
    const certified = named.flatMap((child) =>
      years
        .filter(({ childId }) => childId === child.id)
        .map((childYear) => ({ ...childYear, payer, child })),
    );
    return { payer, children: certified, withoutChild };
  });
}

/** There is nothing to certify of a year in which no more was paid than refunded. */
export function certificatesOf(years: PayerYear[]): ChildCertificate[] {
  return years.flatMap((year) => year.children).filter(({ total }) => total > 0);
}
