import { openingMonth } from '#contract/features/money/billing/rules.ts';
import { loadCarried } from './carried.ts';
import { and, between, inArray, isNull, sql, type SQLWrapper } from 'drizzle-orm';
import { daysOfYear, monthOf, yearOf, type Day, type Month } from '#contract/days.ts';
import { groupBy } from '#contract/lists.ts';
import { sum, type Cents } from '#contract/money.ts';
import { loadAccounts } from '#server/features/money/billing/account-queries.ts';
import { emptyAccount, type Allocation } from '#server/features/money/billing/account.ts';
import { loadLedger } from '#server/features/money/billing/ledger.ts';
import { invoices, payments } from '#server/features/money/billing/tables.ts';
import { children, guardianships } from '#server/features/people/children/tables.ts';
import { loadParents, type ParentRecord } from '#server/features/people/index.ts';
import { parents } from '#server/features/people/parents/tables.ts';
import type { Tx } from '#server/platform/db/driver.ts';
import { alphabetically, subquery } from '#server/platform/db/sql.ts';
import { divideYear, uncertified, weightsOf, type Charged, type ChildYear } from './rules.ts';

export interface ChildCertificate extends ChildYear {
  payer: ParentRecord;
  child: { id: string; name: string; birthDate: Day | null };
}

export interface PayerYear {
  payer: ParentRecord;
  children: ChildCertificate[];
  withoutChild: Cents;
  /** Some of the year's money paid a debt from the former tool. */
  paidOpening: boolean;
}

/** Narrows the year to some payers. */
type PayerFilter = (parentId: SQLWrapper) => SQLWrapper;

/** What each payer's payments of the year put on each month. Money that has no month yet goes by its own date. */
async function loadPaidMonths(tx: Tx, year: number, isWanted: PayerFilter) {
  const { start, end } = daysOfYear(year);
  const { parentId, paidOn, voidedAt } = payments;
  const payers = await tx
    .select({
      parentId,
      childIds: subquery<string[]>(sql`
        select coalesce(json_agg(${guardianships.childId} order by ${guardianships.childId}), '[]')
        from ${guardianships} join ${children} on ${children.id} = ${guardianships.childId}
        where ${guardianships.parentId} = ${parentId} and not ${guardianships.suspended}
          and ${children.archivedAt} is null`),
    })
    .from(payments)
    .where(and(between(paidOn, start, end), isNull(voidedAt), isWanted(parentId)))
    .groupBy(parentId);
  const accounts = await loadAccounts(
    tx,
    payers.map((payer) => payer.parentId),
  );
  const amountOf = (parts: Allocation[]) => sum(parts.map(({ amount }) => amount));

  return payers
    .flatMap((payer) => {
      const { allocations, invoiced } = accounts.get(payer.parentId) ?? emptyAccount;
      const ofTheYear = allocations.filter(({ payment }) => yearOf(payment.paidOn) === year);
      return [...groupBy(ofTheYear, (it) => it.month ?? monthOf(it.payment.paidOn))].map(
        ([month, parts]) => ({
          ...payer,
          month,
          paid: amountOf(parts),
          cesu: amountOf(parts.filter(({ payment }) => payment.method === 'cesu')),
          number: invoiced.find((it) => it.month === month)?.number ?? null,
        }),
      );
    })
    .toSorted((a, b) => a.month.localeCompare(b.month));
}

async function loadInvoiced(tx: Tx, numbers: string[]): Promise<Map<string | null, Charged>> {
  const { number, document } = invoices;
  const rows = await tx
    .select({ number, document })
    .from(invoices)
    .where(sql`${number} = any(${sql.param(numbers)})`);
  return new Map(rows.map((row) => [row.number, row.document]));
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
 * In payers' order, with archived people but not erased ones. Only a month that is paid and has no invoice is priced.
 */
export async function loadYear(tx: Tx, year: number, isWanted: PayerFilter): Promise<PayerYear[]> {
  const rows = await loadPaidMonths(tx, year, isWanted);
  const drafts = await loadDrafts(
    tx,
    rows.filter(({ number, month }) => !number && month !== openingMonth).map(({ month }) => month),
  );
  const invoiced = await loadInvoiced(
    tx,
    rows.flatMap(({ number }) => number ?? []),
  );
  const carried = await loadCarried(tx, year);
  const chargedOn = ({ month, number, parentId }: (typeof rows)[number]) =>
    month === openingMonth
      ? carried.openingOf(parentId)
      : (invoiced.get(number) ?? drafts.get(`${month} ${parentId}`));
  const paidMonths = [
    ...carried.paid.map(({ parentId, childId, amount, cesuAmount }) => ({
      parentId,
      month: openingMonth,
      paid: amount,
      cesu: cesuAmount,
      weights: [{ childId, weight: 1 }],
    })),
    ...rows.map((row) => ({ ...row, weights: weightsOf(chargedOn(row), row.childIds) })),
  ];

  const childIds = new Set(paidMonths.flatMap(({ weights }) => weights.map(({ childId }) => childId)));
  childIds.delete(uncertified);
  const named = await tx
    .select({ id: children.id, name: children.name, birthDate: children.birthDate })
    .from(children)
    .where(and(inArray(children.id, [...childIds]), isNull(children.erasedAt)))
    .orderBy(alphabetically(children.name), children.id);
  const payers = await loadParents(
    tx,
    and(
      inArray(parents.id, [...new Set(paidMonths.map(({ parentId }) => parentId))]),
      isWanted(parents.id),
      isNull(parents.erasedAt),
    ),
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
    const paidOpening = rows.some(({ parentId, month }) => parentId === payer.id && month === openingMonth);
    return { payer, children: certified, withoutChild, paidOpening };
  });
}

/** There is nothing to certify of a year in which no more was paid than refunded. */
export function certificatesOf(years: PayerYear[]): ChildCertificate[] {
  return years.flatMap((year) => year.children).filter(({ total }) => total > 0);
}
