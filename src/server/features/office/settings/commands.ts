import type { Caller } from '#server/access/actor.ts';
import type { Input } from '#contract/endpoint.ts';
import type { RuleName } from '#contract/features/money/billing/rules.ts';
import type { updateSettings } from '#contract/features/office/settings/endpoints.ts';
import type { Language } from '#contract/language.ts';
import { setOpeningHours, setPlaces, changeCenter, findAccount } from '#server/features/identity/index.ts';
import { setDailyRate, setRule, setBilledElsewhere, setNumbering } from '#server/features/money/index.ts';
import { offerDefaults } from '#server/features/people/index.ts';
import { readDay } from '#server/platform/day-range.ts';
import { invalid, requiredField, forbidden, refusal } from '#server/platform/refusal.ts';
import type { Scope } from '#server/platform/scope.ts';

async function changeRule(scope: Scope, rule: RuleName, value?: number, from?: string | null): Promise<void> {
  if (value !== undefined) await setRule(scope, rule, value, readDay(scope, from));
  else if (from) throw invalid({ [rule]: requiredField });
}

/** Gives the day that a new daily rate starts, if one was set. */
export async function changeSettings(
  scope: Scope,
  input: Input<typeof updateSettings>,
  language: Language = 'fr',
) {
  // Each of these has a command of its own. The rest are plain columns.
  const {
    dailyRate,
    dailyRateFrom,
    places,
    placesFrom,
    openingHours,
    openingHoursFrom,
    billedElsewhereUntil,
    invoicePrefix,
    nextInvoiceNumber,
    toleranceMinutes,
    toleranceMinutesFrom,
    illnessWaitingDays,
    illnessWaitingDaysFrom,
    ...settings
  } = input;
  if (billedElsewhereUntil !== undefined) await setBilledElsewhere(scope, billedElsewhereUntil);
  if (invoicePrefix ?? nextInvoiceNumber) await setNumbering(scope, { invoicePrefix, nextInvoiceNumber });
  await changeRule(scope, 'toleranceMinutes', toleranceMinutes, toleranceMinutesFrom);
  await changeRule(scope, 'illnessWaitingDays', illnessWaitingDays, illnessWaitingDaysFrom);

  if (dailyRateFrom && dailyRate === undefined) throw invalid({ dailyRate: requiredField });

  if (placesFrom && places === undefined) throw invalid({ places: requiredField });
  if (openingHoursFrom && openingHours === undefined) throw invalid({ openingHours: requiredField });
  if (places !== undefined) await setPlaces(scope, places, readDay(scope, placesFrom));
  if (openingHours !== undefined)
    await setOpeningHours(scope, openingHours, readDay(scope, openingHoursFrom));
  await changeCenter(scope, settings);
  if (input.modules?.includes('enrolment') && !scope.center.modules.includes('enrolment'))
    await offerDefaults(scope, language, input.billsBy ?? scope.center.billsBy);
  return dailyRate === undefined ? undefined : setDailyRate(scope, dailyRate, readDay(scope, dailyRateFrom));
}

/** What the finance role may change. The waiting period is left out, since changing it shows which days were an illness. */
const moneySettings = new Set([
  'siret',
  'hasNoSiret',
  'iban',
  'ics',
  'debitNoticeDays',
  'debitFormat',
  'reminderDays',
  'dailyRate',
  'dailyRateFrom',
  'childCotisation',
  'nannyCotisation',
  'invoiceDueDays',
  'closingDay',
  'toleranceMinutes',
  'toleranceMinutesFrom',
  'vatWording',
  'contractClauses',
  'billedElsewhereUntil',
  'invoicePrefix',
  'nextInvoiceNumber',
  'cafCode',
  'afcNumber',
  'idequ',
]);

/** The finance role changes what concerns money alone. Whoever requires a second factor has one. */
export async function checkChanger(
  { tx, actor, center }: Caller,
  input: Input<typeof updateSettings>,
): Promise<void> {
  if (!actor.managesCenter && Object.keys(input).some((name) => !moneySettings.has(name))) throw forbidden();
  if (!input.requiresSecondFactor || center.requiresSecondFactor) return;
  if (!(await findAccount(tx, actor.accountId))?.login?.hasSecondFactor) {
    throw refusal(409, 'own_factor_first', {
      fr: "Activez d'abord votre propre double authentification, dans l'onglet Compte.",
      en: 'First turn on your own second factor, in the Account tab.',
      field: 'requiresSecondFactor',
    });
  }
}
