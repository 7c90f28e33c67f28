import { eq } from 'drizzle-orm';
import { dayAt } from '#contract/days.ts';
import type { CenterSettings } from '#contract/features/centers/endpoints.ts';
import { toEuros } from '#contract/money.ts';
import { listRates, listRules } from '#server/features/tariffs/rates.ts';
import { defaultDailyRate, rateInForce, rateOn, ruleOn } from '#server/features/tariffs/rules.ts';
import type { Tx } from '#server/platform/db/driver.ts';
import { only } from '#server/platform/db/sql.ts';
import { centers } from '#server/platform/db/tables.ts';
import type { Scope } from '#server/platform/scope.ts';
import { centerSettings } from './tables.ts';

export async function loadSettings(tx: Tx) {
  const row = only(
    await tx.select().from(centerSettings).innerJoin(centers, eq(centers.id, centerSettings.centerId)),
  );
  return { ...row.centers, ...row.center_settings };
}

export type Settings = Awaited<ReturnType<typeof loadSettings>>;

export async function describeSettings({ tx, now }: Scope): Promise<CenterSettings> {
  const settings = await loadSettings(tx);
  // Not the scope's day: the time zone may have changed in this very transaction.
  const today = dayAt(now, settings.timeZone);
  const rates = await listRates(tx);
  const rules = await listRules(tx);
  return {
    ...settings,
    childCotisation: toEuros(settings.childCotisation),
    nannyCotisation: toEuros(settings.nannyCotisation),
    dailyRate: toEuros(rateOn(rates, today)),
    dailyRateFrom: rateInForce(rates, today)?.from ?? null,
    defaultDailyRate: toEuros(defaultDailyRate),
    rules,
    toleranceMinutes: ruleOn(rules, 'toleranceMinutes', today),
    illnessWaitingDays: ruleOn(rules, 'illnessWaitingDays', today),
    dailyRates: rates.map(({ from, amount }) => ({ from, amount: toEuros(amount) })),
  };
}
