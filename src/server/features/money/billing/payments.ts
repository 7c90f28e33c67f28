import { and, eq, inArray, isNull, sql } from 'drizzle-orm';
import { addMonthsToDay, dayFrom, type Day, type Month } from '#contract/days.ts';
import type { Input } from '#contract/endpoint.ts';
import type * as api from '#contract/features/money/billing/endpoints.ts';
import { maxPaymentAgeYears, openingMonth } from '#contract/features/money/billing/rules.ts';
import { cents, sum, type Cents } from '#contract/money.ts';
import { debits } from '#server/features/money/debits/tables.ts';
import { only } from '#server/platform/db/sql.ts';
import { found } from '#server/platform/refusal.ts';
import type { Scope } from '#server/platform/scope.ts';
import { holdAccounts, loadAccount } from './account-queries.ts';
import {
  balanceOf,
  collectedFor,
  receivedOn,
  refundableOn,
  settle,
  type Account,
  type Payment,
} from './account.ts';
import { loadLedger, loadStatement, type PayerMonth } from './ledger.ts';
import {
  debitNotVoided,
  futurePayment,
  noStatementFor,
  paymentRefunded,
  paymentTooOld,
  refundNotMoved,
  refundTooLarge,
} from './messages.ts';
import { payments } from './tables.ts';

async function holdAccount({ tx }: Scope, parentId: string): Promise<Account> {
  await holdAccounts(tx);
  return loadAccount(tx, parentId);
}

export async function recordPayment(
  { tx, now }: Scope,
  payment: Omit<typeof payments.$inferInsert, 'createdAt'>,
): Promise<Payment> {
  return only(
    await tx
      .insert(payments)
      .values({ ...payment, createdAt: now })
      .returning(),
  );
}

/**
 * The months that a payment names, and how much of it may wait for those that have no invoice yet. Each of those
 * must have a draft, which is priced for this.
 */
async function namedMonths({ tx }: Scope, parentId: string, account: Account, given: Month[]) {
  const months = [...new Set(given)];
  const asked: Cents[] = [];
  for (const month of months.filter((wanted) => !account.invoiced.some((it) => it.month === wanted))) {
    const draft = (await loadLedger(tx, month)).statements.find(({ payer }) => payer.id === parentId);
    if (!draft) throw noStatementFor(month);
    asked.push(cents(Math.max(0, draft.total - collectedFor(account, month))));
  }
  return { months, ahead: asked.length > 0 ? sum(asked) : null };
}

/** A refund goes on one month: the one that it names, or else one that shows the credit. */
function refundMonths(account: Account, given: Month[]): Month[] {
  const inCredit = account.invoiced.filter(({ month }) => (account.open.get(month) ?? 0) < 0);
  return [...given, ...inCredit.map(({ month }) => month)].slice(0, 1);
}

export function paymentDay({ today, center }: Scope, date?: string): Day {
  const paidOn = date ? dayFrom(date, center.timeZone) : today;
  if (paidOn > today) throw futurePayment();
  if (paidOn < addMonthsToDay(today, -12 * maxPaymentAgeYears)) throw paymentTooOld();
  return paidOn;
}

export async function addPayment(scope: Scope, input: Input<typeof api.receivePayment>): Promise<Payment> {
  const { id: parentId, amount, method, date, reference, refund } = input;
  const paidOn = paymentDay(scope, date);

  const account = await holdAccount(scope, parentId);
  const { months, ahead } = await namedMonths(scope, parentId, account, input.months ?? []);
  const entry = { parentId, paidOn, method, reference };
  if (!refund) return recordPayment(scope, { ...entry, amount, months, ahead });
  const refundable = refundableOn(account, months[0]);
  if (amount > refundable) throw refundTooLarge(refundable);
  return recordPayment(scope, { ...entry, amount: cents(-amount), months: refundMonths(account, months) });
}

export async function reallocate(scope: Scope, input: Input<typeof api.reallocatePayment>): Promise<Payment> {
  const account = await holdAccount(scope, input.id);
  const payment = found(account.payments.find(({ id }) => id === input.paymentId));
  if (payment.amount < 0) throw refundNotMoved();
  const others = settle(
    account.invoiced,
    account.payments.filter((it) => it !== payment),
  );
  const changes = { ...(await namedMonths(scope, input.id, others, input.months)), isToggled: false };
  await scope.tx.update(payments).set(changes).where(eq(payments.id, payment.id));
  return { ...payment, ...changes };
}

/** Voiding says that the payment never happened. It is not a refund. */
async function strike({ tx, now }: Scope, account: Account, payment: Payment): Promise<void> {
  if (payment.amount > Math.max(0, receivedOn(account))) throw paymentRefunded();
  await tx.update(payments).set({ voidedAt: now }).where(eq(payments.id, payment.id));
}

/** With `month`, only a payment that names it is found. */
export async function voidPayment(
  scope: Scope,
  parentId: string,
  paymentId: string,
  month?: Month,
): Promise<void> {
  const account = await holdAccount(scope, parentId);
  const payment = found(
    account.payments.find(({ id, months }) => id === paymentId && (!month || months.includes(month))),
  );
  const isFromARun =
    payment.method === 'direct_debit' && (await scope.tx.$count(debits, eq(debits.paymentId, paymentId))) > 0;
  if (isFromARun) throw debitNotVoided();
  await strike(scope, account, payment);
}

/** The bank has taken the money back, whatever was refunded meanwhile. */
export async function reversePayment({ tx, now }: Scope, id: string): Promise<void> {
  await tx.update(payments).set({ voidedAt: now }).where(eq(payments.id, id));
}

/** Asking for the state that a statement is already in changes nothing. Only the toggle's own payment is voided. */
export async function togglePaid(scope: Scope, id: string, paid: boolean): Promise<PayerMonth> {
  await holdAccounts(scope.tx);
  const statement = await loadStatement(scope.tx, id);
  const { month, payer } = statement;
  const account = await loadAccount(scope.tx, payer.id);
  const amount = balanceOf(account, statement);
  const toggled = account.payments.findLast(({ isToggled, months }) => isToggled && months[0] === month);
  if (paid && amount > 0) {
    await recordPayment(scope, {
      parentId: payer.id,
      months: [month],
      amount,
      paidOn: scope.today,
      method: 'unspecified',
      isToggled: true,
    });
  } else if (!paid && amount <= 0 && toggled) await strike(scope, account, toggled);
  return statement;
}

/** Money paid ahead for a month that closes with nothing to bill goes to what else is owed. */
export async function releaseAdvances({ tx }: Scope, month: Month, parentIds: string[]): Promise<void> {
  if (parentIds.length === 0) return;
  await tx
    .update(payments)
    .set({ months: sql`array_remove(${payments.months}, ${month})` })
    .where(and(inArray(payments.parentId, parentIds), isNull(payments.voidedAt)));
}

/** Money that waited for a month billed elsewhere would wait for ever. */
export async function releaseMonthsUntil({ tx }: Scope, last: Month): Promise<void> {
  const isGone = sql`it <= ${last} and it <> ${openingMonth}`;
  await tx
    .update(payments)
    .set({ months: sql`array(select it from unnest(${payments.months}) it where not (${isGone}))` })
    .where(sql`exists (select from unnest(${payments.months}) it where ${isGone})`);
}
