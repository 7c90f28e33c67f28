import { moneyAccounts } from '#server/features/people/index.ts';
import { isBilledElsewhere } from '#contract/features/money/billing/rules.ts';
import { dayAt, type Month } from '#contract/days.ts';
import { of } from '#contract/elision.ts';
import type { HoldReason } from '#contract/features/money/billing/closing.ts';
import { formatIn } from '#contract/format.ts';
import type { Language } from '#contract/language.ts';
import { hasExpired } from '#server/access/plan.ts';
import { loadSettings, notify } from '#server/features/identity/index.ts';
import { isDecentHour } from '#server/features/money/reminders/rules.ts';
import { recordAudit } from '#server/platform/audit/audit.ts';
import type { Scope } from '#server/platform/scope.ts';
import { holdAccounts } from './account-queries.ts';
import { close } from './closing.ts';
import { pageOf } from './payers.ts';
import { monthsDue } from './rules.ts';
import { settledMonths } from './tables.ts';

/** What the page asks of an admin. It explains the other hold-ups itself. */
const remarks: Partial<Record<HoldReason, Record<Language, string>>> = {
  unknown_income: {
    fr: "Un foyer en PSU n'a pas déclaré ses ressources.",
    en: 'A PSU household has not declared its resources.',
  },
  shared_day: {
    fr: 'Un jour non réservé est à attribuer à un foyer.',
    en: 'A day that nobody reserved must be given to a household.',
  },
  missing_departure: { fr: "Un départ n'a pas été pointé.", en: 'A departure was not recorded.' },
  default_rate: { fr: 'Le prix de la journée est à confirmer.', en: 'The price of a day must be confirmed.' },
  missing_psu_scale: {
    fr: "Le barème PSU de l'année est à saisir ou à reconduire.",
    en: 'The year’s PSU scale must be entered or carried over.',
  },
  missing_siret: { fr: 'Le SIRET manque.', en: 'The SIRET is missing.' },
  missing_address: { fr: "L'adresse de la structure manque.", en: 'The centre’s address is missing.' },
};

/** With `payerIds`, it tries again for payers who were held back, and tells the admins only if it issues something. */
async function closeAndReport(scope: Scope, month: Month, payerIds?: string[]): Promise<void> {
  const { issued, heldBack, reasons: raised } = await close(scope, month, { isAutomatic: true, payerIds });
  if (issued.length === 0 && (payerIds || heldBack.length === 0)) return;
  await recordAudit(scope, { action: 'month.close', accountId: null, subjectId: month });

  const held = heldBack.length;
  const french = of(formatIn('fr').month(month));
  const english = formatIn('en').month(month);
  const bodyIn = (language: Language, issuedText: string, heldText: string) =>
    [issuedText, held > 0 && heldText, ...raised.map((remark) => remarks[remark]?.[language])]
      .filter(Boolean)
      .join(' ');
  const message = {
    type: 'system' as const,
    title:
      issued.length > 0
        ? { fr: `Le mois ${french} est clôturé`, en: `${english} is closed` }
        : { fr: `Les factures ${french} vous attendent`, en: `The invoices for ${english} need you` },
    body: {
      fr: bodyIn('fr', `Factures émises : ${issued.length}.`, `En attente de votre décision : ${held}.`),
      en: bodyIn('en', `Invoices issued: ${issued.length}.`, `Waiting for your decision: ${held}.`),
    },
    link: pageOf(month),
  };
  await notify(
    scope,
    (await moneyAccounts(scope)).map(({ accountId }) => ({ accountId, ...message })),
  );
}

/** The closing day while automatic closing is off: last month can still be closed if it is turned on, but no earlier one. */
const never = 32;

/**
 * Closes each month whose day has come, however long ago. It goes back only for the payers that it held back: what
 * else appears afterwards waits for an admin. Nor does turning this on invoice the months that passed while it was off.
 */
export async function closeDueMonths(scope: Scope): Promise<void> {
  const { tx, center, now, today } = scope;
  // An invoice makes phones ring. The demo keeps last month for its visitor to close.
  if (center.isDemo || hasExpired(scope) || !isDecentHour(now, center.timeZone)) return;
  await holdAccounts(tx);
  const { closingDay, billedElsewhereUntil } = await loadSettings(tx);
  const settled = new Map(
    (await tx.select().from(settledMonths)).map((row) => [row.month, row.heldPayerIds]),
  );

  for (const month of monthsDue(dayAt(center.createdAt, center.timeZone), today, closingDay ?? never)) {
    const held = settled.get(month);
    const isPassedOver = closingDay === null || isBilledElsewhere(month, billedElsewhereUntil);
    if (held?.length && !isPassedOver) await closeAndReport(scope, month, held);
    if (held) continue;
    if (isPassedOver) await tx.insert(settledMonths).values({ month });
    else await closeAndReport(scope, month);
  }
}
