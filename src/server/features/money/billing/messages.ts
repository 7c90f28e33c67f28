import type { Month } from '#contract/days.ts';
import { of } from '#contract/elision.ts';
import type { HoldReason } from '#contract/features/money/billing/closing.ts';
import { maxPaymentAgeYears } from '#contract/features/money/billing/rules.ts';
import { formatIn } from '#contract/format.ts';
import { toEuros, type Cents } from '#contract/money.ts';
import { Refusal, refusal } from '#server/platform/refusal.ts';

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

export const paymentTooOld = () =>
  refusal(400, 'payment_too_old', {
    field: 'date',
    fr: `Cette date remonte à plus de ${maxPaymentAgeYears} ans : vérifiez l'année.`,
    en: `This date is more than ${maxPaymentAgeYears} years ago: check the year.`,
  });

export const noStatementFor = (month: Month) =>
  refusal(404, 'not_found', {
    field: 'months',
    fr: `Ce parent n'a pas de relevé pour ${formatIn('fr').month(month)}.`,
    en: `This parent has no statement for ${formatIn('en').month(month)}.`,
  });

export const refundTooLarge = (most: Cents) =>
  refusal(409, 'refund_too_large', {
    field: 'amount',
    fr: `Seul de l'argent reçu peut être remboursé : ${formatIn('fr').money(toEuros(most))} au plus.`,
    en: `Only money that was received can be refunded: ${formatIn('en').money(toEuros(most))} at most.`,
  });

export const refundNotMoved = () =>
  refusal(409, 'refund_not_moved', {
    fr: 'Un remboursement reste sur son mois. Annulez-le, puis saisissez-le de nouveau.',
    en: 'A refund stays on its month. Void it, then enter it again.',
  });

export const staleChanged = () =>
  refusal(409, 'stale_changed', {
    fr: "Les montants ont changé depuis leur affichage. Rien n'a été émis : relisez la liste.",
    en: 'The amounts have changed since they were shown. Nothing was issued: read the list again.',
  });

const heldBack = (code: HoldReason, fr: string, en: string) => refusal(409, code, { fr, en });

/** Why an invoice cannot be corrected yet. */
export const notCorrectable = {
  negative_total: (name: string) =>
    heldBack(
      'negative_total',
      `Le nouveau total ${of(name)} serait négatif : retirez d'abord une remise.`,
      `The new total of ${name} would be below zero: remove a discount first.`,
    ),
  payer_erased: () =>
    heldBack(
      'payer_erased',
      "Les données d'un des payeurs ont été effacées : aucune facture ne peut plus lui être adressée.",
      'The data of one of the payers has been erased, so no invoice can be addressed to them any more.',
    ),
  unknown_income: (name: string) =>
    heldBack(
      'unknown_income',
      `Le prix ${of(name)} dépend d'un foyer qui n'a rien déclaré pour ce mois : saisissez ses ressources, même inconnues.`,
      `The price for ${name} depends on a household that has declared nothing for that month: enter its resources, even as unknown.`,
    ),
  shared_day: () =>
    heldBack(
      'shared_day',
      "Un jour non réservé de ce mois n'est encore attribué à aucun foyer.",
      'A day of that month that nobody reserved has not been given to a household yet.',
    ),
  earlier_months: (name: string) =>
    heldBack(
      'earlier_months',
      `La facture ${of(name)} régularise un contrat : clôturez ou corrigez d'abord ses mois précédents.`,
      `The invoice of ${name} settles a contract: close or correct its earlier months first.`,
    ),
} satisfies Partial<Record<HoldReason, (name: string) => Refusal>>;

export const paymentRefunded = () =>
  refusal(409, 'payment_refunded', {
    fr: "Ce règlement a été remboursé, en tout ou en partie : annulez d'abord le remboursement.",
    en: 'This payment was refunded, in whole or in part: void the refund first.',
  });
export const debitNotVoided = () =>
  refusal(409, 'debit_not_voided', {
    fr: "Ce règlement vient d'un prélèvement : enregistrez plutôt son rejet.",
    en: 'This payment comes from a direct debit: record its return instead.',
  });

export const numberingBegun = (field: string, year: number) =>
  refusal(409, 'numbering_begun', {
    fr: `Une facture a déjà été émise en ${year} : la numérotation doit se poursuivre sans trou.`,
    en: `An invoice has already been issued in ${year}: the numbering must go on without a gap.`,
    field,
  });

export const billedElsewhere = (month: Month) =>
  refusal(409, 'billed_elsewhere', {
    fr: `Le mois ${of(formatIn('fr').month(month))} a été facturé avec votre ancien outil.`,
    en: `${formatIn('en').month(month)} was invoiced with your former tool.`,
  });
