import { formatIn } from '#contract/format.ts';
import type { Euros } from '#contract/money.ts';
import { refusal } from '#server/platform/refusal.ts';

export const moreThanHeld = (held: Euros) =>
  refusal(409, 'more_than_held', {
    fr: `Il ne reste que ${formatIn('fr').money(held)} de dépôt de garantie.`,
    en: `Only ${formatIn('en').money(held)} of the deposit is held.`,
  });

export const nothingToApply = () =>
  refusal(409, 'nothing_to_apply', {
    fr: "Rien à imputer : il n'y a pas de dépôt, ou aucune facture ne reste à régler hors prélèvement.",
    en: 'There is nothing to set off: no deposit is held, or no invoice is left to pay outside a debit.',
  });
