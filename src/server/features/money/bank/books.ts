import { loadSettings } from '#server/features/identity/index.ts';
import { createHash } from 'node:crypto';
import { and, between, eq, gt, isNotNull, isNull, ne, sql, not } from 'drizzle-orm';
import { addDays, addMonthsToDay, type Day } from '#contract/days.ts';
import { groupBy, groupsOf } from '#contract/lists.ts';
import { cents } from '#contract/money.ts';
import { loadAccounts } from '#server/features/money/billing/account-queries.ts';
import { emptyAccount } from '#server/features/money/billing/account.ts';
import { loadDebitFacts } from '#server/features/money/billing/debit-facts.ts';
import { invoices, payments } from '#server/features/money/billing/tables.ts';
import { totalOwed } from '#server/features/money/debits/preview.ts';
import { loadDebits } from '#server/features/money/debits/queries.ts';
import { bankReference } from '#server/features/money/debits/sepa.ts';
import { debitRuns, debits } from '#server/features/money/debits/tables.ts';
import { deposits } from '#server/features/money/deposits/tables.ts';
import { children, guardianships } from '#server/features/people/children/tables.ts';
import { parents } from '#server/features/people/parents/tables.ts';
import { alphabetically, subquery } from '#server/platform/db/sql.ts';
import type { Scope } from '#server/platform/scope.ts';
import { senderOf } from './labels.ts';
import { longestGap, type Books, type Recorded } from './matching.ts';
import { bankLines, bankSenders, slips } from './tables.ts';

/* What a statement is matched against. */

export const hashOf = ({ center }: Scope, ...parts: (string | number)[]) =>
  createHash('sha256')
    .update([center.id, ...parts].join('\n'))
    .digest('hex')
    .slice(0, 32);

/** Money that was received by hand, whether as a payment or as a deposit. */
export async function loadReceipts({ tx }: Scope, from: Day, to: Day) {
  const standing = (table: typeof payments | typeof deposits) =>
    and(isNull(table.voidedAt), gt(table.amount, cents(0)), between(table.paidOn, from, to));
  const isTyped = and(
    ne(payments.method, 'deposit'),
    sql`${payments.id} not in (select payment_id from ${debits} where payment_id is not null)`,
  );
  return [
    ...(await tx
      .select()
      .from(payments)
      .where(and(standing(payments), isTyped))),
    ...(await tx
      .select()
      .from(deposits)
      .where(and(standing(deposits), not(deposits.isCarried)))),
  ];
}

/** Each slip with those of its receipts that are not voided. No receipt is over three months older than its slip. */
export async function withStanding(scope: Scope, rows: (typeof slips.$inferSelect)[]) {
  const [oldest] = rows.map(({ date }) => date).toSorted();
  const receipts = oldest ? await loadReceipts(scope, addMonthsToDay(oldest, -3), scope.today) : [];
  return rows.map((row) => ({ ...row, standing: receipts.filter(({ id }) => row.receiptIds.includes(id)) }));
}

/** What is recorded around these days. `parts` are the debits of a run, or the cheques of a slip. */
export async function loadRecorded(
  scope: Scope,
  first: Day,
  last: Day,
): Promise<(Omit<Recorded, 'isClaimed'> & { runId?: string; parts: string[] })[]> {
  const from = addDays(first, -longestGap);
  const to = addDays(last, longestGap);
  const collected = await loadDebits(
    scope,
    and(isNull(debitRuns.cancelledAt), between(debitRuns.collectOn, from, to)),
  );
  const inRun = ({ run }: (typeof collected)[number]) => ({
    kind: 'debit_run' as const,
    runId: run.id,
    date: run.collectOn,
    means: 'direct_debit',
  });
  const runs = groupsOf(collected, ({ run }) => run.id).flatMap((rows) => {
    const all = rows.map(({ debit }) => debit);
    // A bank credits a run whole, or less what it turned down beforehand.
    const totals = new Set([
      totalOwed(all),
      totalOwed(all.filter(({ returnedOn, paymentId }) => !returnedOn || paymentId)),
    ]);
    return [...totals].map((amount) => ({
      ...inRun(rows[0]),
      id: rows[0].run.id,
      amount,
      parts: all.map(({ id }) => id),
    }));
  });
  const deposited = await scope.tx
    .select()
    .from(slips)
    .where(between(slips.date, from, to));
  return [
    ...runs,
    ...collected.map((row) => ({
      ...row.debit,
      ...inRun(row),
      reference: bankReference(row.debit.id),
      parts: [],
    })),
    // A cheque may have been voided before the slip went to the bank, or after.
    ...(await withStanding(scope, deposited)).flatMap(({ id, date, total, receiptIds, standing }) =>
      [...new Set([total, totalOwed(standing)])].map((amount) => ({
        id,
        date,
        kind: 'slip' as const,
        amount,
        means: 'cheque',
        parts: receiptIds,
      })),
    ),
    ...(await loadReceipts(scope, from, to)).map((it) => ({
      ...it,
      kind: 'already_typed' as const,
      date: it.paidOn,
      means: it.method === 'cesu' ? 'cheque' : it.method,
      parts: [],
    })),
  ];
}

/** `ownIds` are the records that this very file's lines were confirmed as. */
export async function loadBooks(
  scope: Scope,
  recorded: Awaited<ReturnType<typeof loadRecorded>>,
  ownIds: Set<string>,
) {
  const { tx } = scope;
  const accounts = await loadAccounts(tx);
  const { id, firstName, lastName } = parents;
  const childNames = subquery<string[]>(
    sql`select coalesce(json_agg(child.name), '[]') from ${guardianships} link join ${children} child on child.id = link.child_id where link.parent_id = ${id}`,
  );
  const payers = await tx
    .select({ id, firstName, lastName, childNames, archivedAt: parents.archivedAt })
    .from(parents)
    .where(isNull(parents.erasedAt))
    .orderBy(alphabetically(lastName), alphabetically(firstName));
  const issued = await tx
    .select({
      year: invoices.year,
      sequence: invoices.sequence,
      parentId: invoices.parentId,
      month: invoices.month,
    })
    .from(invoices)
    .where(eq(invoices.kind, 'invoice'));
  const senders = groupBy(await tx.select().from(bankSenders), ({ hash }) => hash);
  const confirmed = await tx
    .select({ recordId: bankLines.recordId })
    .from(bankLines)
    .where(isNotNull(bankLines.recordId));
  const claimed = new Set(confirmed.map(({ recordId }) => recordId));
  for (const { parts } of recorded.filter((it) => claimed.has(it.id)))
    for (const part of parts) claimed.add(part);
  const debitsOf = await loadDebitFacts(scope);

  const families = payers.map((payer) => {
    const { invoiced, open, balance } = accounts.get(payer.id) ?? emptyAccount;
    // What a run is about to take is not left to pay: a transfer of it needs a second look.
    const left = invoiced.map(({ month }) => ({
      month,
      amount: cents((open.get(month) ?? 0) - (debitsOf(payer.id).pending.get(month)?.amount ?? 0)),
    }));
    return { ...payer, balance, open: left.filter(({ amount }) => amount > 0) };
  });
  return {
    families,
    prefix: (await loadSettings(tx)).invoicePrefix,
    invoices: new Map(issued.map((it) => [`${it.year} ${it.sequence}`, it])),
    recorded: recorded
      .filter((it) => !ownIds.has(it.id))
      .map((it) => ({ ...it, isClaimed: claimed.has(it.id) })),
    sentBy: (label) => senders.get(hashOf(scope, senderOf(label)))?.map(({ parentId }) => parentId) ?? [],
  } satisfies Books;
}
