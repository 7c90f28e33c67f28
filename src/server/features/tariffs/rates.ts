import { between, eq } from 'drizzle-orm';
import { firstDayOf, monthOf, type Day } from '#contract/days.ts';
import type { Cents } from '#contract/money.ts';
import type { Tx } from '#server/platform/db/driver.ts';
import { found } from '#server/platform/refusal.ts';
import type { Scope } from '#server/platform/scope.ts';
import { rateOn, type DatedRate } from './rules.ts';
import { dailyRates } from './tables.ts';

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
    if (rateOn(await listRates(tx), today) === amount) return undefined;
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
