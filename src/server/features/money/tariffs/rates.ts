import { and, between, eq, max } from 'drizzle-orm';
import { addMonths, firstDay, firstDayOf, monthOf, type Day } from '#contract/days.ts';
import type { RuleName } from '#contract/features/money/billing/rules.ts';
import type { Cents } from '#contract/money.ts';
import { invoices } from '#server/features/money/billing/tables.ts';
import type { Tx } from '#server/platform/db/driver.ts';
import { only } from '#server/platform/db/sql.ts';
import { found } from '#server/platform/refusal.ts';
import type { Scope } from '#server/platform/scope.ts';
import { rateInForce, rateOn, ruleOn, type DatedRate, type DatedRule } from './rules.ts';
import { billingRules, dailyRates } from './tables.ts';

export async function listRates(tx: Tx): Promise<DatedRate[]> {
  return tx
    .select({ from: dailyRates.fromDay, amount: dailyRates.amount })
    .from(dailyRates)
    .orderBy(dailyRates.fromDay);
}

/**
 * Rates that start after `from` stay. With no `from`, the rate is for all of this month so far.
 * Gives the day that it starts, or nothing when it was already in force.
 */
export async function setDailyRate(
  { tx, today }: Scope,
  amount: Cents,
  from?: Day | null,
): Promise<Day | undefined> {
  const firstOfMonth = firstDayOf(monthOf(today));
  if (!from) {
    // Sending the settings back as they were must not reprice the start of the month.
    const rates = await listRates(tx);
    const confirmsDefault = from === undefined && !rateInForce(rates, today);
    if (rateOn(rates, today) === amount && !confirmsDefault) return undefined;
    await tx.delete(dailyRates).where(between(dailyRates.fromDay, firstOfMonth, today));
  }
  await tx
    .insert(dailyRates)
    .values({ fromDay: from ?? firstOfMonth, amount })
    .onConflictDoUpdate({ target: [dailyRates.centerId, dailyRates.fromDay], set: { amount } });
  return from ?? firstOfMonth;
}

export async function removeRate({ tx }: Scope, from: Day): Promise<void> {
  const [removed] = await tx.delete(dailyRates).where(eq(dailyRates.fromDay, from)).returning();
  found(removed);
}

export function listRules(tx: Tx): Promise<DatedRule[]> {
  const { rule, fromDay, value } = billingRules;
  return tx.select({ rule, from: fromDay, value }).from(billingRules).orderBy(fromDay, rule);
}

/** Values that start after `from` stay. With no `from`, it holds for every month after the last one invoiced. */
export async function setRule({ tx, today }: Scope, rule: RuleName, value: number, from?: Day | null) {
  const { month } = only(await tx.select({ month: max(invoices.month) }).from(invoices));
  const fromDay = from ?? (month ? firstDayOf(addMonths(month, 1)) : firstDay);
  if (!from) {
    if (ruleOn(await listRules(tx), rule, today) === value) return;
    await tx
      .delete(billingRules)
      .where(and(eq(billingRules.rule, rule), between(billingRules.fromDay, fromDay, today)));
  }
  await tx
    .insert(billingRules)
    .values({ rule, fromDay, value })
    .onConflictDoUpdate({
      target: [billingRules.centerId, billingRules.rule, billingRules.fromDay],
      set: { value },
    });
}

export async function removeRule({ tx }: Scope, rule: RuleName, from: Day): Promise<void> {
  const isThatOne = and(eq(billingRules.rule, rule), eq(billingRules.fromDay, from));
  found((await tx.delete(billingRules).where(isThatOne).returning())[0]);
}
