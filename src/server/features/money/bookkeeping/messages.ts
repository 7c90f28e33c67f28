import { methodNames } from '#contract/features/money/billing/account-wording.ts';

const fr = {
  fileName: 'comptabilite',
  sheets: { journal: 'Journal', months: 'Par mois' },
  columns: {
    date: 'Date',
    kind: 'Nature',
    number: 'Pièce',
    period: 'Mois facturé',
    name: 'Nom',
    method: 'Mode de règlement',
    dueOn: 'Échéance',
    reference: 'Référence',
    month: 'Mois',
    invoiced: 'Facturé',
    collected: 'Encaissé',
    cotisations: 'Cotisations',
  },
  kinds: {
    invoice: 'Facture',
    credit_note: 'Avoir',
    payment: 'Règlement',
    refund: 'Remboursement',
    return: 'Prélèvement rejeté',
    cotisation: 'Cotisation',
  },
  methods: { ...methodNames.fr, unspecified: 'Non précisé' },
  total: 'Total',
};

const en: typeof fr = {
  fileName: 'accounts',
  sheets: { journal: 'Journal', months: 'By month' },
  columns: {
    date: 'Date',
    kind: 'Kind',
    number: 'Document',
    period: 'Month billed',
    name: 'Name',
    method: 'Payment method',
    dueOn: 'Due on',
    reference: 'Reference',
    month: 'Month',
    invoiced: 'Invoiced',
    collected: 'Collected',
    cotisations: 'Memberships',
  },
  kinds: {
    invoice: 'Invoice',
    credit_note: 'Credit note',
    payment: 'Payment',
    refund: 'Refund',
    return: 'Debit returned',
    cotisation: 'Membership',
  },
  methods: { ...methodNames.en, unspecified: 'Not specified' },
  total: 'Total',
};

export const words = { fr, en };
