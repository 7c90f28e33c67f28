import type { Month } from '#contract/days.ts';
import { formatIn } from '#contract/format.ts';
import { refusal } from '#server/platform/refusal.ts';

export const monthNotFinished = (month: Month) =>
  refusal(409, 'month_not_finished', {
    fr: `Ce mois (${formatIn('fr').month(month)}) n'est pas terminé : il ne peut pas encore être clôturé.`,
    en: `${formatIn('en').month(month)} is not over, so it cannot be closed yet.`,
  });

export const invoiceNotReady = () =>
  refusal(403, 'invoice_not_ready', {
    fr: "La facture n'est pas encore disponible : elle sera émise à la clôture du mois.",
    en: 'The invoice is not available yet: it is issued when the month is closed.',
  });
