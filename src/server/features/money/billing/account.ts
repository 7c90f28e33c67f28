import { openingMonth } from '#contract/features/money/billing/rules.ts';
import type { Day, Month } from '#contract/days.ts';
import { cents, minus, sum, type Cents } from '#contract/money.ts';
import type { payments } from './tables.ts';

/*
 * A payer's account. Where each payment goes is worked out from the invoices' stored totals, and never stored
 * itself, so that no correction, refund or void can leave an allocation behind.
 */

export type Payment = Pick<
  typeof payments.$inferSelect,
  'id' | 'amount' | 'months' | 'ahead' | 'paidOn' | 'method' | 'reference' | 'isToggled'
>;

export interface InvoicedMonth {
  month: Month;
  /** Its invoices less its credit notes. */
  billed: Cents;
  /** Of the invoice that stands. Null once a credit note has left none. */
  number: string | null;
  dueOn: Day | null;
  /** The direct debit that it announces. */
  debitOn?: Day | null;
  debitAmount?: Cents | null;
}

/** A part of a payment, or a whole refund. `month` is null while the payer has no invoice to put it on. */
export interface Allocation {
  payment: Payment;
  month: Month | null;
  amount: Cents;
  /** No invoice needs it. It shows as a credit on its month. */
  isSpare?: true;
}

export interface Account {
  /** Oldest first, like the payments. */
  invoiced: InvoicedMonth[];
  payments: Payment[];
  allocations: Allocation[];
  /** What an invoice below zero settles of another. */
  offsets: { from: Month; to: Month | null; amount: Cents }[];
  /** What is left to pay, by month. On a month with no invoice, it is below zero by what was paid ahead. */
  open: Map<Month | null, Cents>;
  /** Invoiced less paid, without the advance. */
  balance: Cents;
  advance: Cents;
}

/**
 * A payment goes to the months that it names, then to the oldest. One that names a month with no invoice waits for it,
 * up to what its draft asked for. A refund is owed again on its month.
 */
export function settle(invoiced: InvoicedMonth[], payments: Payment[]): Account {
  const open = new Map<Month | null, Cents>(invoiced.map(({ month, billed }) => [month, billed]));
  const invoicedMonths = new Set(open.keys());
  const allocations: Allocation[] = [];
  const offsets: Account['offsets'] = [];
  const owedOn = (month: Month | null) => open.get(month) ?? cents(0);
  const lower = (month: Month | null, amount: number) => open.set(month, cents(owedOn(month) - amount));

  function allot(allocation: Allocation): void {
    lower(allocation.month, allocation.amount);
    allocations.push(allocation);
  }

  /** Gives what is left of `amount` once these months have taken what they need. */
  function pour<Key extends Month | null>(
    amount: number,
    months: Key[],
    take: (month: Key, part: Cents) => void,
  ): Cents {
    let left = amount;
    for (const month of months) {
      const part = Math.min(left, owedOn(month));
      if (left <= 0) break;
      if (part <= 0) continue;
      take(month, cents(part));
      left -= part;
    }
    return cents(left);
  }
  const pay = (payment: Payment, amount: Cents, months: (Month | null)[]) =>
    pour(amount, months, (month, part) => allot({ payment, month, amount: part }));

  for (const payment of payments) {
    if (payment.amount < 0) allot({ payment, month: payment.months[0] ?? null, amount: payment.amount });
  }
  const spare: { payment: Payment; left: Cents }[] = [];
  for (const payment of payments.filter(({ amount }) => amount > 0)) {
    const left = pay(
      payment,
      payment.amount,
      payment.months.filter((month) => invoicedMonths.has(month)),
    );
    const ahead = payment.months.find((month) => !invoicedMonths.has(month));
    const waiting = cents(ahead ? Math.min(left, payment.ahead ?? left) : 0);
    if (ahead && waiting > 0) allot({ payment, month: ahead, amount: waiting });
    if (left > waiting) spare.push({ payment, left: minus(left, waiting) });
  }

  // By month, not by due date: a correction moves that, and must not move a payment with it.
  const oldestDue = [...open.keys()]
    .filter((month) => owedOn(month) > 0)
    .toSorted((a, b) => (a ?? '').localeCompare(b ?? ''));
  for (const { month: from } of invoiced.filter(({ month }) => owedOn(month) < 0)) {
    pour(-owedOn(from), oldestDue, (to, amount) => {
      lower(to, amount);
      lower(from, -amount);
      offsets.push({ from, to, amount });
    });
  }
  for (const { payment, left } of spare) {
    const amount = pay(payment, left, oldestDue);
    const month = payment.months[0] ?? invoiced.at(-1)?.month ?? null;
    const isAhead = month !== null && !invoicedMonths.has(month);
    if (amount > 0) allot({ payment, month, amount, ...(!isAhead && { isSpare: true }) });
  }

  const ahead = [...open].filter(
    ([month, amount]) => month !== null && !invoicedMonths.has(month) && amount < 0,
  );
  const advance = cents(-sum(ahead.map(([, amount]) => amount)));
  return {
    invoiced,
    payments,
    allocations,
    offsets,
    open,
    advance,
    balance: sum([...open.values(), advance]),
  };
}

export const emptyAccount = settle([], []);

/** The account once these months are invoiced anew. */
export function withInvoices({ invoiced, payments }: Account, issued: InvoicedMonth[]): Account {
  const byMonth = new Map([...invoiced, ...issued].map((it) => [it.month, it]));
  return settle(
    [...byMonth.values()].toSorted((a, b) => a.month.localeCompare(b.month)),
    payments,
  );
}

/** Payments less refunds. An opening credit was received too, though by way of another tool. */
export function receivedOn({ invoiced, payments }: Account): Cents {
  const opening = invoiced.find(({ month }) => month === openingMonth)?.billed ?? 0;
  return sum([...payments.map(({ amount }) => amount), cents(Math.max(0, -opening))]);
}

/** The money that is on a month. */
export function collectedFor({ allocations }: Account, month: Month): Cents {
  return sum(allocations.filter((it) => it.month === month).map(({ amount }) => amount));
}

/** The account as it will be when a draft is issued, so that a credit counts towards it. */
export function onceInvoiced(account: Account, { month, total }: { month: Month; total: Cents }): Account {
  const billed = account.invoiced.find((it) => it.month === month)?.billed ?? 0;
  return billed === total
    ? account
    : withInvoices(account, [{ month, billed: total, number: null, dueOn: null }]);
}

/** What is left to pay of a statement's total, whether it is invoiced or a draft. */
export function balanceOf(account: Account, statement: { month: Month; total: Cents }): Cents {
  return onceInvoiced(account, statement).open.get(statement.month) ?? cents(0);
}

/** The account's credit, or on a month also what was paid for it. Never more than was received. */
export function refundableOn(account: Account, month?: Month): Cents {
  const paid = account.allocations
    .filter((it) => it.month === month && !it.isSpare)
    .map(({ amount }) => amount);
  const most = Math.max(0, -account.balance) + Math.max(0, sum(paid));
  return cents(Math.max(0, Math.min(most, receivedOn(account))));
}
