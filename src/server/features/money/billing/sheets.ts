import { is, partOf, sheetOf, type Sheets } from '#server/platform/sheets.ts';
import { adjustments, invoices, paymentReminders, payments } from './tables.ts';

export const billingSheets: Sheets = {
  center: [
    sheetOf(
      invoices,
      'Factures et avoirs',
      'Invoices and credit notes',
      'document',
      'revision',
      'year',
      'sequence',
      'issuedAt',
      'debitAmount',
    ),
    sheetOf(adjustments, 'Remises et suppléments', 'Discounts and extras'),
    sheetOf(payments, 'Règlements', 'Payments', 'isToggled', 'ahead'),
    sheetOf(paymentReminders, 'Relances', 'Payment reminders'),
  ],
  own: (caller) => [
    partOf(invoices, ['Mes factures', 'My invoices'], is(invoices.parentId, caller.actor.parentId), [
      'number',
      'kind',
      'month',
      'issuedOn',
      'dueOn',
      'total',
    ]),
    partOf(
      adjustments,
      ['Remises et suppléments', 'Discounts and extras'],
      is(adjustments.parentId, caller.actor.parentId),
      ['month', 'childId', 'reason', 'amount'],
    ),
    partOf(payments, ['Mes règlements', 'My payments'], is(payments.parentId, caller.actor.parentId), [
      'months',
      'reference',
      'amount',
      'paidOn',
      'method',
      'voidedAt',
    ]),
    partOf(
      paymentReminders,
      ['Relances', 'Payment reminders'],
      is(paymentReminders.parentId, caller.actor.parentId),
      ['remindedOn'],
    ),
  ],
  headings: {
    debitOn: ['Prélèvement annoncé le', 'Debit announced for'],

    issuedOn: ['Émis le', 'Issued on'],
    month: ['Mois', 'Month'],
    months: ['Mois', 'Months'],
    number: ['Numéro', 'Number'],
    remindedOn: ['Relancé le', 'Reminded on'],
  },
  choices: {
    invoice: ['Facture', 'Invoice'],
    credit_note: ['Avoir', 'Credit note'],
    deposit: ['Dépôt de garantie', 'Deposit'],
    caf: ['CAF', 'CAF'],
    tax: ['Attestation fiscale', 'Tax certificate'],
    cmg: ['CMG', 'CMG'],
    unspecified: ['Non précisé', 'Not specified'],
  },
};
