import { dayAt, yearOf } from '#contract/days.ts';
import { placesOn, statedHoursOn } from '#contract/features/identity/centers/rules.ts';
import type { CenterSettings } from '#contract/features/office/settings/endpoints.ts';
import { toEuros } from '#contract/money.ts';
import { loadOpening, loadSettings } from '#server/features/identity/index.ts';
import {
  defaultDailyRate,
  listRates,
  listRules,
  rateInForce,
  rateOn,
  ruleOn,
  numberingIn,
} from '#server/features/money/index.ts';
import type { Scope } from '#server/platform/scope.ts';

export async function describeSettings({ tx, now }: Scope): Promise<CenterSettings> {
  const settings = await loadSettings(tx);
  // Not the scope's day: the time zone may have changed in this very transaction.
  const today = dayAt(now, settings.timeZone);
  const rates = await listRates(tx);
  const rules = await listRules(tx);
  const openingTerms = await loadOpening(tx);
  return {
    ...settings,
    ...(await numberingIn(tx, yearOf(today), settings)),
    openingTerms,
    places: placesOn(openingTerms, today),
    openingHours: statedHoursOn(openingTerms, today),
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
