import { dayAt, type Month } from '#contract/days.ts';
import type { HeldBack, MonthReview } from '#contract/features/billing/endpoints.ts';
import { formatIn } from '#contract/format.ts';
import type { Language } from '#contract/language.ts';
import { hasExpired } from '#server/access/plan.ts';
import { loadSettings } from '#server/features/centers/queries.ts';
import { adminAccounts } from '#server/features/notifications/audience.ts';
import { notify } from '#server/features/notifications/notify.ts';
import { isDecentHour } from '#server/features/reminders/rules.ts';
import { recordAudit } from '#server/platform/audit/audit.ts';
import { takeTurn } from '#server/platform/db/sql.ts';
import type { Scope } from '#server/platform/scope.ts';
import { close } from './closing.ts';
import { ofMonth } from './invoice-mail.ts';
import { pageOf } from './payers.ts';
import { review } from './review.ts';
import { monthsDue } from './rules.ts';
import { settledMonths } from './tables.ts';

type Remark = HeldBack['reason'] | MonthReview['warnings'][number];

/** What the review would have shown an admin who closed by hand. The page explains the other hold-ups. */
const remarks: Partial<Record<Remark, Record<Language, string>>> = {
  unknown_income: {
    fr: "Les ressources d'un foyer en PSU ne sont pas connues.",
    en: 'The resources of a PSU household are not known.',
  },
  missing_psu_scale: {
    fr: "Le barème PSU n'a pas de ligne pour cette année.",
    en: 'The PSU scale has no row for that year.',
  },
  missing_siret: { fr: 'Le SIRET manque sur les factures.', en: 'The invoices have no SIRET.' },
  missing_address: {
    fr: "L'adresse de la structure manque sur les factures.",
    en: 'The invoices lack the centre’s address.',
  },
};

async function closeAndReport(scope: Scope, month: Month): Promise<void> {
  const { issued, heldBack } = await close(scope, month, { isAutomatic: true });
  if (issued.length + heldBack.length === 0) return;
  await recordAudit(scope, { action: 'month.close', accountId: null, subjectId: month });
  const held = heldBack.length;
  const { warnings } = await review(scope, month);
  const raised = [...new Set(heldBack.map(({ reason }) => reason)), ...warnings];
  const bodyIn = (language: Language, issuedText: string, heldText: string) =>
    [issuedText, held > 0 && heldText, ...raised.map((remark) => remarks[remark]?.[language])]
      .filter(Boolean)
      .join(' ');
  const message = {
    type: 'system' as const,
    title: {
      fr: `Le mois ${ofMonth(formatIn('fr').month(month))} est clôturé`,
      en: `${formatIn('en').month(month)} is closed`,
    },
    body: {
      fr: bodyIn('fr', `Factures émises : ${issued.length}.`, `En attente de votre décision : ${held}.`),
      en: bodyIn('en', `Invoices issued: ${issued.length}.`, `Waiting for your decision: ${held}.`),
    },
    link: pageOf(month),
  };
  await notify(
    scope,
    (await adminAccounts(scope)).map(({ accountId }) => ({ accountId, ...message })),
  );
}

/** A day that never comes: last month stays open to a change of mind, and the earlier ones have passed. */
const never = 32;

/**
 * Closes each month whose day has come, however long ago, and only once: what appears in it afterwards
 * waits for an admin. Nor does turning this on invoice the months that passed while it was off.
 */
export async function closeDueMonths(scope: Scope): Promise<void> {
  const { tx, center, now, today } = scope;
  // An invoice makes phones ring. The demo keeps last month for its visitor to close.
  if (center.isDemo || hasExpired(scope) || !isDecentHour(now, center.timeZone)) return;
  const { closingDay } = await loadSettings(tx);
  await takeTurn(tx, 'invoices');
  const settled = new Set((await tx.select().from(settledMonths)).map(({ month }) => month));

  for (const month of monthsDue(dayAt(center.createdAt, center.timeZone), today, closingDay ?? never)) {
    if (settled.has(month)) continue;
    if (closingDay === null) await tx.insert(settledMonths).values({ month });
    else await closeAndReport(scope, month);
  }
}
