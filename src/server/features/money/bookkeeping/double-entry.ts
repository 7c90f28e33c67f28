import { openingMonth } from '#contract/features/money/billing/rules.ts';
import { openingBalances } from '#server/features/money/takeover/tables.ts';
import { and, between, eq, isNotNull, isNull, lte, or, sql } from 'drizzle-orm';
import { daysBetween, type Day } from '#contract/days.ts';
import type { AgedBalance } from '#contract/features/money/bookkeeping/endpoints.ts';
import { ages, type AccountName } from '#contract/features/money/bookkeeping/rules.ts';
import { groupBy } from '#contract/lists.ts';
import { cents, sum, toEuros, type Cents } from '#contract/money.ts';
import { settle } from '#server/features/money/billing/account.ts';
import { invoices, payments } from '#server/features/money/billing/tables.ts';
import { cotisations } from '#server/features/money/cotisations/tables.ts';
import { debits } from '#server/features/money/debits/tables.ts';
import { deposits } from '#server/features/money/deposits/tables.ts';
import type { Scope } from '#server/platform/scope.ts';
import { loadCodes } from './codes.ts';

/** One amount, out of one account and into another. `families` is the payer's own. Below zero, it goes the other way. */
export interface Posting {
  journal: 'sales' | 'receipts' | 'other';
  kind:
    | 'invoice'
    | 'credit_note'
    | 'payment'
    | 'refund'
    | 'return'
    | 'deposit'
    | 'deposit_returned'
    | 'deposit_applied'
    | 'cotisation'
    | 'opening_balance';
  date: Day;
  piece: string;
  parentId?: string;
  debit: AccountName;
  credit: AccountName;
  amount: Cents;
}

const pieceOf = (id: string) => `R-${id.slice(0, 8).toUpperCase()}`;
const tillOf = (method: string): AccountName =>
  method === 'cash' ? 'cash' : method === 'deposit' ? 'deposits' : 'bank';

/** A debit that came back did reach the bank first, so its payment is among them. */
const readPayments = ({ tx }: Scope, until: Day) =>
  tx
    .select({ payment: payments, returnedOn: debits.returnedOn })
    .from(payments)
    .leftJoin(debits, eq(debits.paymentId, payments.id))
    .where(and(lte(payments.paidOn, until), or(isNull(payments.voidedAt), isNotNull(debits.returnedOn))))
    .orderBy(payments.paidOn, payments.createdAt, payments.id);

function readDocuments({ tx }: Scope, until: Day) {
  const { parentId, month, kind, number, issuedOn, dueOn, total } = invoices;
  return tx
    .select({ parentId, month, kind, number, issuedOn, dueOn, total })
    .from(invoices)
    .where(lte(issuedOn, until))
    .orderBy(month, invoices.revision, sql`${kind} desc`);
}

export async function loadPostings(scope: Scope, from: Day, to: Day): Promise<Posting[]> {
  const { tx } = scope;
  const standing = (table: typeof deposits | typeof cotisations) =>
    and(isNull(table.voidedAt), between(table.paidOn, from, to));
  const sales = (await readDocuments(scope, to)).map(
    ({ kind, parentId, number, issuedOn, total }): Posting => ({
      journal: 'sales',
      kind,
      parentId,
      date: issuedOn,
      piece: number,
      debit: 'families',
      credit: 'sales',
      amount: total,
    }),
  );
  const receipts = (await readPayments(scope, to)).flatMap(
    ({ payment: { id, parentId, paidOn, method, amount }, returnedOn }): Posting[] => {
      const isApplied = method === 'deposit';
      const kind = isApplied ? 'deposit_applied' : amount < 0 ? 'refund' : 'payment';
      const paid: Posting = {
        journal: isApplied ? 'other' : 'receipts',
        kind,
        parentId,
        date: paidOn,
        piece: pieceOf(id),
        debit: tillOf(method),
        credit: 'families',
        amount,
      };
      return returnedOn
        ? [
            paid,
            { ...paid, kind: 'return', date: returnedOn, piece: `${paid.piece}-R`, amount: cents(-amount) },
          ]
        : [paid];
    },
  );
  const held = (await tx.select().from(deposits).where(standing(deposits))).map(
    ({ id, parentId, paidOn, method, amount, isCarried }): Posting => ({
      journal: isCarried ? 'other' : 'receipts',
      kind: amount < 0 ? 'deposit_returned' : 'deposit',
      parentId,
      date: paidOn,
      piece: pieceOf(id),
      debit: isCarried ? 'opening' : tillOf(method),
      credit: 'deposits',
      amount,
    }),
  );
  const fees = (await tx.select().from(cotisations).where(standing(cotisations))).map(
    ({ id, paidOn, amount }): Posting => ({
      journal: 'receipts',
      kind: 'cotisation',
      date: paidOn,
      piece: pieceOf(id),
      debit: 'bank',
      credit: 'memberships',
      amount,
    }),
  );
  const opening = (await tx.select().from(openingBalances)).map(({ parentId, date, amount }): Posting => ({
    journal: 'other',
    kind: 'opening_balance',
    parentId,
    date,
    piece: pieceOf(parentId),
    debit: 'families',
    credit: 'opening',
    amount,
  }));
  return [...sales, ...opening, ...receipts, ...held, ...fees]
    .filter(({ date, amount }) => from <= date && date <= to && amount !== 0)
    .toSorted(
      (a, b) =>
        b.journal.localeCompare(a.journal) || a.date.localeCompare(b.date) || a.piece.localeCompare(b.piece),
    );
}

const ageOf = (days: number) => ages[Math.max(0, Math.min(ages.length - 1, Math.ceil(days / 30)))] ?? 'older';

/** Each balance is that of the family's account in the journals, on that day. */
export async function loadAgedBalances(scope: Scope, date: Day): Promise<AgedBalance[]> {
  const opening = (await scope.tx.select().from(openingBalances).where(lte(openingBalances.date, date))).map(
    ({ parentId, dueOn, amount }) => ({
      parentId,
      month: openingMonth,
      kind: 'invoice',
      number: null,
      dueOn,
      total: amount,
    }),
  );
  const documents = groupBy([...opening, ...(await readDocuments(scope, date))], ({ parentId }) => parentId);
  const standing = (await readPayments(scope, date)).filter(
    ({ returnedOn }) => !returnedOn || returnedOn > date,
  );
  const paid = groupBy(
    standing.map(({ payment }) => payment),
    ({ parentId }) => parentId,
  );
  return (await loadCodes(scope)).families.flatMap((family) => {
    const latest = new Map(
      (documents.get(family.parentId) ?? []).map((it) => [
        it.month,
        { ...it, billed: it.kind === 'invoice' ? it.total : cents(0) },
      ]),
    );
    const open = [...settle([...latest.values()], paid.get(family.parentId) ?? []).open].filter(
      ([, amount]) => amount !== 0,
    );
    const totalOf = (isCounted: (amount: Cents, age: string) => boolean) =>
      toEuros(
        sum(
          open
            .filter(([month, amount]) =>
              isCounted(amount, ageOf(daysBetween((month && latest.get(month)?.dueOn) ?? date, date))),
            )
            .map(([, amount]) => amount),
        ),
      );
    const owed = Object.fromEntries(
      ages.map((name) => [name, totalOf((amount, age) => amount > 0 && age === name)]),
    ) as AgedBalance['owed'];
    return open.length > 0
      ? { ...family, owed, credit: totalOf((amount) => amount < 0), balance: totalOf(() => true) }
      : [];
  });
}
