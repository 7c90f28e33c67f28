import { returnWords } from '#contract/features/money/debits/rules.ts';
import { is, partOf, sheetOf, type Sheets } from '#server/platform/sheets.ts';
import { debitRuns, debits, mandates } from './tables.ts';

export const debitSheets: Sheets = {
  center: [
    sheetOf(mandates, 'Mandats de prélèvement', 'Debit mandates', 'iban', 'bic'),
    sheetOf(debitRuns, 'Remises de prélèvements', 'Debit runs'),
    sheetOf(debits, 'Prélèvements', 'Direct debits', 'parts', 'isNoticed', 'paymentId'),
  ],
  own: ({ actor }) => [
    partOf(mandates, ['Mes mandats', 'My mandates'], is(mandates.parentId, actor.parentId), [
      'rum',
      'iban',
      'bic',
      'signedOn',
      'lastUsedOn',
      'revokedOn',
    ]),
    partOf(debits, ['Mes prélèvements', 'My direct debits'], is(debits.parentId, actor.parentId), [
      'amount',
      'returnedOn',
      'returnReason',
    ]),
  ],
  headings: {
    rum: ['Référence (RUM)', 'Reference (RUM)'],
    bic: ['BIC', 'BIC'],
    lastUsedOn: ['Dernier prélèvement', 'Last debit'],
    revokedOn: ['Révoqué le', 'Revoked on'],
    collectOn: ['Prélevé le', 'Collected on'],
    cancelledAt: ['Annulée le', 'Cancelled on'],
    runId: ['Remise', 'Run'],
    mandateId: ['Mandat', 'Mandate'],
    returnedOn: ['Rejeté le', 'Returned on'],
    returnReason: ['Motif du rejet', 'Reason for the return'],
  },
  choices: Object.fromEntries(Object.entries(returnWords).map(([code, { fr, en }]) => [code, [fr, en]])),
};
