import { refusal } from '#server/platform/refusal.ts';
import { formatIn } from '#contract/format.ts';
import type { Month } from '#contract/days.ts';

const field = 'billedElsewhereUntil';
const french = formatIn('fr');
const english = formatIn('en');

export const passesInvoice = (number: string, month: Month) =>
  refusal(409, 'passes_invoice', {
    fr: `La facture ${number} (${french.month(month)}) a été émise ici : choisissez un mois antérieur.`,
    en: `Invoice ${number} (${english.month(month)}) was issued here: choose an earlier month.`,
    field,
  });

export const passesAdjustment = (month: Month) =>
  refusal(409, 'passes_adjustment', {
    fr: `Une remise ou un supplément attend sur ${french.month(month)}, et ne serait jamais facturé : retirez-le d'abord.`,
    en: `A discount or an extra is waiting on ${english.month(month)}, and would never be invoiced: remove it first.`,
    field,
  });

export const untilTooFar = () =>
  refusal(400, 'too_far_ahead', {
    fr: "Ce mois est dans plus d'un an : vérifiez l'année.",
    en: 'That month is over a year away: check the year.',
    field,
  });

export const noTakeover = () =>
  refusal(409, 'no_takeover', {
    fr: "Indiquez d'abord, dans « Changer de logiciel », le dernier mois facturé avec votre ancien outil.",
    en: 'First give the last month that your former tool invoiced, under “Switching tools”.',
  });

export const notTheirPayer = () =>
  refusal(400, 'not_a_guardian', {
    fr: 'Chaque paiement doit nommer un parent de cet enfant, une seule fois.',
    en: 'Each payment must name one of this child’s guardians, once.',
    field: 'payments',
  });

export const cesuOverPaid = () =>
  refusal(400, 'cesu_over_paid', {
    fr: 'La part en CESU dépasse le montant payé.',
    en: 'The part in CESU is more than the amount paid.',
    field: 'payments',
  });

export const noSuchInstalment = (month: Month) =>
  refusal(400, 'no_such_instalment', {
    fr: `Ce contrat n'a pas de mensualité facturée ailleurs pour ${french.month(month)}.`,
    en: `This contract has no instalment billed elsewhere for ${english.month(month)}.`,
    field: 'instalments',
  });

export const creditRefunded = () =>
  refusal(409, 'credit_refunded', {
    fr: "Cet avoir a déjà été remboursé : annulez d'abord le remboursement.",
    en: 'This credit has already been refunded: void the refund first.',
    field: 'amount',
  });

export const depositSpent = () =>
  refusal(409, 'deposit_spent', {
    fr: 'Une somme plus élevée a déjà été restituée ou imputée sur ce dépôt.',
    en: 'More than that has already been returned or set off from this deposit.',
    field: 'deposit',
  });
