import { eq } from 'drizzle-orm';
import { dayFrom } from '#contract/days.ts';
import type { Input } from '#contract/endpoint.ts';
import type * as api from '#contract/features/billing/endpoints.ts';
import { cents, minus, sum } from '#contract/money.ts';
import { only, takeTurn } from '#server/platform/db/sql.ts';
import { found } from '#server/platform/refusal.ts';
import type { Scope } from '#server/platform/scope.ts';
import { loadStatement, type PayerMonth, type Payment } from './ledger.ts';
import { futurePayment, paymentRefunded, refundTooLarge } from './messages.ts';
import { payments } from './tables.ts';

/** What was received for the month, and what a total below zero gives back of earlier ones. */
const refundableOn = ({ total, balance }: PayerMonth) => minus(cents(Math.max(0, total)), balance);

/** Payments wait for one another, so that each sees the balance that the last one left. */
async function holdStatement({ tx }: Scope, id: string): Promise<PayerMonth> {
  await takeTurn(tx, 'payments');
  return loadStatement(tx, id);
}

async function record(
  { tx, now }: Scope,
  { month, payer }: PayerMonth,
  payment: Pick<Payment, 'amount' | 'paidOn' | 'method' | 'isToggled'>,
): Promise<Payment> {
  return only(
    await tx
      .insert(payments)
      .values({ ...payment, month, parentId: payer.id, createdAt: now })
      .returning(),
  );
}

/** Voiding says that the payment never happened. It is not a refund. */
async function strike({ tx, now }: Scope, statement: PayerMonth, payment: Payment): Promise<PayerMonth> {
  if (payment.amount > Math.max(0, refundableOn(statement))) throw paymentRefunded();
  await tx.update(payments).set({ voidedAt: now }).where(eq(payments.id, payment.id));
  return {
    ...statement,
    payments: statement.payments.filter((other) => other !== payment),
    balance: sum([statement.balance, payment.amount]),
  };
}

export async function addPayment(scope: Scope, input: Input<typeof api.addPayment>): Promise<Payment> {
  const { id, amount, method, date, refund } = input;
  const paidOn = date ? dayFrom(date, scope.center.timeZone) : scope.today;
  if (paidOn > scope.today) throw futurePayment();
  const statement = await holdStatement(scope, id);
  if (refund && amount > refundableOn(statement)) throw refundTooLarge(refundableOn(statement));
  return record(scope, statement, {
    amount: refund ? cents(-amount) : amount,
    paidOn,
    method,
    isToggled: false,
  });
}

export async function voidPayment(scope: Scope, id: string, paymentId: string): Promise<void> {
  const statement = await holdStatement(scope, id);
  await strike(scope, statement, found(statement.payments.find((payment) => payment.id === paymentId)));
}

/** Asking for the state that a statement is already in changes nothing. Only the toggle's own payment is voided. */
export async function togglePaid(scope: Scope, id: string, paid: boolean): Promise<PayerMonth> {
  const statement = await holdStatement(scope, id);
  if (paid === statement.balance <= 0) return statement;
  if (!paid) {
    const toggled = statement.payments.findLast(({ isToggled }) => isToggled);
    return toggled ? strike(scope, statement, toggled) : statement;
  }
  const payment = await record(scope, statement, {
    amount: statement.balance,
    paidOn: scope.today,
    method: 'unspecified',
    isToggled: true,
  });
  return { ...statement, payments: [...statement.payments, payment], balance: cents(0) };
}
