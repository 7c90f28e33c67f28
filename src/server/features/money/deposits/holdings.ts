import type { Day } from '#contract/days.ts';
import { and, eq, isNull } from 'drizzle-orm';
import type { Input } from '#contract/endpoint.ts';
import type * as api from '#contract/features/money/deposits/endpoints.ts';
import { groupBy } from '#contract/lists.ts';
import { cents, sum, toCents, toEuros, type Cents } from '#contract/money.ts';
import { joinName } from '#contract/names.ts';
import { holdAccounts } from '#server/features/money/billing/account-queries.ts';
import { findBalances } from '#server/features/money/billing/balances.ts';
import { loadDebitFacts } from '#server/features/money/billing/debit-facts.ts';
import { paymentDay, recordPayment } from '#server/features/money/billing/payments.ts';
import { payments } from '#server/features/money/billing/tables.ts';
import { loadParentsById } from '#server/features/people/index.ts';
import { only } from '#server/platform/db/sql.ts';
import { found } from '#server/platform/refusal.ts';
import type { Scope } from '#server/platform/scope.ts';
import { moreThanHeld, nothingToApply } from './messages.ts';
import { deposits } from './tables.ts';

export async function findDeposits({ tx }: Scope, parentId?: string): Promise<api.Deposit[]> {
  const standing = (table: typeof deposits | typeof payments) =>
    and(isNull(table.voidedAt), parentId ? eq(table.parentId, parentId) : undefined);
  const moved = await tx.select().from(deposits).where(standing(deposits)).orderBy(deposits.createdAt);
  const applied = await tx
    .select()
    .from(payments)
    .where(and(standing(payments), eq(payments.method, 'deposit')));
  const moves = [
    ...moved.map((row) => ({ ...row, kind: row.amount > 0 ? ('received' as const) : ('returned' as const) })),
    ...applied.map((row) => ({ ...row, kind: 'applied' as const, amount: cents(-row.amount) })),
  ].toSorted((a, b) => a.paidOn.localeCompare(b.paidOn));
  const theirs = groupBy(moves, (move) => move.parentId);
  return (await loadParentsById(tx, parentId ? [parentId] : [...theirs.keys()])).map((payer) => {
    const own = theirs.get(payer.id) ?? [];
    return {
      parentId: payer.id,
      name: joinName(payer),
      held: toEuros(sum(own.map(({ amount }) => amount))),
      moves: own.map((move) => ({ ...move, date: move.paidOn, amount: toEuros(move.amount) })),
    };
  });
}

export const describeDeposit = async (scope: Scope, parentId: string) =>
  only(await findDeposits(scope, parentId));

async function holdDeposit(scope: Scope, parentId: string): Promise<api.Deposit> {
  await holdAccounts(scope.tx);
  return describeDeposit(scope, parentId);
}

export async function moveDeposit(
  scope: Scope,
  { id: parentId, amount, method, date, reference, refund }: Input<typeof api.moveDeposit>,
): Promise<string> {
  const { held } = await holdDeposit(scope, parentId);
  if (refund && amount > toCents(held)) throw moreThanHeld(held);
  const row = {
    parentId,
    method,
    reference,
    amount: refund ? cents(-amount) : amount,
    paidOn: paymentDay(scope, date),
    createdAt: scope.now,
  };
  return only(await scope.tx.insert(deposits).values(row).returning()).id;
}

export async function applyDeposit(scope: Scope, parentId: string): Promise<void> {
  const { held } = await holdDeposit(scope, parentId);
  const [family] = await findBalances(scope, parentId);
  const { pending } = (await loadDebitFacts(scope, [parentId]))(parentId);
  const open = (family?.months ?? [])
    .filter(({ balance, month }) => balance > 0 && !pending.has(month))
    .toReversed();
  const amount = cents(Math.min(toCents(held), sum(open.map(({ balance }) => toCents(balance)))));
  if (amount <= 0) throw nothingToApply();
  await recordPayment(scope, {
    parentId,
    amount,
    months: open.map(({ month }) => month),
    paidOn: scope.today,
    method: 'deposit',
  });
}

export async function voidMove(
  scope: Scope,
  { id, moveId }: Input<typeof api.voidDepositMove>,
): Promise<void> {
  const { held, moves } = await holdDeposit(scope, id);
  if (found(moves.find((move) => move.id === moveId && move.kind !== 'applied')).amount > held)
    throw moreThanHeld(held);
  await scope.tx.update(deposits).set({ voidedAt: scope.now }).where(eq(deposits.id, moveId));
}

export const isCarriedDeposit = and(deposits.isCarried, isNull(deposits.voidedAt));

/** What was held when the centre came from another tool. */
export async function replaceCarriedDeposit(
  { tx, now }: Scope,
  parentId: string,
  amount: Cents,
  paidOn: Day,
) {
  await tx
    .update(deposits)
    .set({ voidedAt: now })
    .where(and(eq(deposits.parentId, parentId), isCarriedDeposit));
  if (amount > 0)
    await tx
      .insert(deposits)
      .values({ parentId, amount, paidOn, method: 'transfer', isCarried: true, createdAt: now });
}
