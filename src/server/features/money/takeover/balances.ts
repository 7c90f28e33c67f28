import { openingMonth } from '#contract/features/money/billing/rules.ts';
import { usualOpeningDay } from '#contract/features/money/takeover/rules.ts';
import { receivedOn } from '#server/features/money/billing/account.ts';
import { paymentDay, releaseAdvances } from '#server/features/money/billing/payments.ts';
import { parents } from '#server/features/people/parents/tables.ts';
import { openingBalances } from './tables.ts';
import { only } from '#server/platform/db/sql.ts';
import { loadSettings } from '#server/features/identity/index.ts';
import { joinName } from '#contract/names.ts';
import { holdAccounts, loadAccount } from '#server/features/money/billing/account-queries.ts';
import {
  describeDeposit,
  isCarriedDeposit,
  replaceCarriedDeposit,
} from '#server/features/money/deposits/holdings.ts';
import { deposits } from '#server/features/money/deposits/tables.ts';
import { creditRefunded, depositSpent } from './messages.ts';
import { byName } from '#server/features/people/index.ts';
import type * as api from '#contract/features/money/takeover/endpoints.ts';
import { and, eq, isNotNull, isNull, or } from 'drizzle-orm';
import type { Scope } from '#server/platform/scope.ts';
import type { Input } from '#contract/endpoint.ts';
import { type Day, addDays } from '#contract/days.ts';
import { type Cents, cents, toCents, toEuros } from '#contract/money.ts';

/** The opening balance of one payer, or of every parent who is active or has a balance or a deposit. */
export async function findOpeningBalances({ tx }: Scope, id?: string) {
  const hasAny = or(isNull(parents.archivedAt), isNotNull(openingBalances.amount), isNotNull(deposits.id));
  const rows = await tx
    .select({ payer: parents, opening: openingBalances, deposit: deposits.amount })
    .from(parents)
    .leftJoin(openingBalances, eq(openingBalances.parentId, parents.id))
    .leftJoin(deposits, and(eq(deposits.parentId, parents.id), isCarriedDeposit))
    .where(id ? eq(parents.id, id) : hasAny)
    .orderBy(...byName);
  return rows.map(({ payer, opening, deposit }) => ({
    parentId: payer.id,
    name: joinName(payer),
    amount: toEuros(opening?.amount ?? cents(0)),
    date: opening?.date ?? null,
    deposit: toEuros(deposit ?? cents(0)),
  }));
}

export const describeOpeningBalance = async (scope: Scope, id: string) =>
  only(await findOpeningBalances(scope, id));

async function setCarriedDeposit(scope: Scope, parentId: string, amount: Cents, paidOn: Day): Promise<void> {
  if (toEuros(amount) === (await describeOpeningBalance(scope, parentId)).deposit) return;
  await replaceCarriedDeposit(scope, parentId, amount, paidOn);
  if ((await describeDeposit(scope, parentId)).held < 0) throw depositSpent();
}

export async function setOpeningBalance(
  scope: Scope,
  { id: parentId, ...input }: Input<typeof api.setOpeningBalance>,
): Promise<void> {
  const { tx, today } = scope;
  await holdAccounts(tx);
  const { billedElsewhereUntil, invoiceDueDays } = await loadSettings(tx);
  const before = await describeOpeningBalance(scope, parentId);
  const date = paymentDay(scope, input.date ?? before.date ?? usualOpeningDay(billedElsewhereUntil, today));
  const amount = input.amount ?? toCents(before.amount);

  // Most of it is the last invoice, which the family has the usual time to pay.
  const row = { amount, date, dueOn: addDays(date, invoiceDueDays) };
  await tx.delete(openingBalances).where(eq(openingBalances.parentId, parentId));
  if (amount !== 0) await tx.insert(openingBalances).values({ parentId, ...row });
  else await releaseAdvances(scope, openingMonth, [parentId]);
  if (before.amount < 0 && receivedOn(await loadAccount(tx, parentId)) < 0) throw creditRefunded();
  if (input.deposit !== undefined) await setCarriedDeposit(scope, parentId, input.deposit, date);
}
