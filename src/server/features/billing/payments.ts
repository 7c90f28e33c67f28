import { and, desc, eq, isNull } from 'drizzle-orm';
import { cents, sum } from '#contract/money.ts';
import { takeTurn } from '#server/platform/db/sql.ts';
import type { Scope } from '#server/platform/scope.ts';
import { loadStatement, type PayerMonth } from './ledger.ts';
import { payments } from './tables.ts';

async function payBalance({ tx, now, today }: Scope, statement: PayerMonth): Promise<PayerMonth> {
  const { month, payer, balance } = statement;
  await tx.insert(payments).values({
    month,
    parentId: payer.id,
    amount: balance,
    paidOn: today,
    method: 'unspecified',
    isToggled: true,
    createdAt: now,
  });
  return { ...statement, balance: cents(0) };
}

/** Voiding says that the payment never happened. It is not a refund. */
async function voidToggledPayment({ tx, now }: Scope, statement: PayerMonth): Promise<PayerMonth> {
  const ofStatement = and(eq(payments.month, statement.month), eq(payments.parentId, statement.payer.id));
  const [latest] = await tx
    .select()
    .from(payments)
    .where(and(ofStatement, eq(payments.isToggled, true), isNull(payments.voidedAt)))
    .orderBy(desc(payments.createdAt));
  if (!latest) return statement;
  await tx.update(payments).set({ voidedAt: now }).where(eq(payments.id, latest.id));
  return { ...statement, balance: sum([statement.balance, latest.amount]) };
}

/** Asking for the state that a statement is already in changes nothing. */
export async function togglePaid(scope: Scope, id: string, paid: boolean): Promise<PayerMonth> {
  await takeTurn(scope.tx, 'payments');
  const statement = await loadStatement(scope.tx, id);
  if (paid === statement.balance <= 0) return statement;
  return paid ? payBalance(scope, statement) : voidToggledPayment(scope, statement);
}
