import type { Month } from '#contract/days.ts';
import { of } from '#contract/elision.ts';
import { formatIn } from '#contract/format.ts';
import { toEuros, type Cents } from '#contract/money.ts';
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

export const invoiceCancelled = () =>
  refusal(403, 'invoice_cancelled', {
    fr: "Cette facture a été annulée par un avoir. Les deux documents sont dans l'historique du mois.",
    en: 'This invoice was cancelled by a credit note. Both documents are in the month’s history.',
  });

export const noInvoices = () =>
  refusal(404, 'no_invoices', {
    fr: "Aucune facture n'a encore été émise pour ce mois.",
    en: 'No invoice has been issued for this month yet.',
  });

export const nothingToCorrect = () =>
  refusal(409, 'nothing_to_correct', {
    fr: "Il n'y a rien à corriger : la facture est à jour, ou n'a pas encore été émise.",
    en: 'There is nothing to correct: the invoice is up to date, or has not been issued yet.',
  });

export const negativeTotal = (name: string) =>
  refusal(409, 'negative_total', {
    fr: `Le nouveau total ${of(name)} serait négatif : retirez d'abord une remise.`,
    en: `The new total of ${name} would be below zero: remove a discount first.`,
  });

export const notTheirChild = () =>
  refusal(400, 'not_their_child', {
    field: 'childId',
    fr: 'Choisissez un enfant de ce parent.',
    en: 'Choose one of this parent’s children.',
  });

export const futurePayment = () =>
  refusal(400, 'future_payment', {
    field: 'date',
    fr: "Un règlement ne peut pas être daté d'un jour à venir.",
    en: 'A payment cannot be dated in the future.',
  });

export const refundTooLarge = (received: Cents) =>
  refusal(409, 'refund_too_large', {
    field: 'amount',
    fr: `Un remboursement ne peut pas dépasser ce qui a été reçu pour ce mois (${formatIn('fr').money(toEuros(received))}).`,
    en: `A refund cannot exceed what was received for this month (${formatIn('en').money(toEuros(received))}).`,
  });

export const paymentRefunded = () =>
  refusal(409, 'payment_refunded', {
    fr: "Ce règlement a été remboursé, en tout ou en partie : annulez d'abord le remboursement.",
    en: 'This payment was refunded, in whole or in part: void the refund first.',
  });
