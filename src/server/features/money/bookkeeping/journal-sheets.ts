import type { AccountCodes, AgedBalance } from '#contract/features/money/bookkeeping/endpoints.ts';
import { ages, type AccountName } from '#contract/features/money/bookkeeping/rules.ts';
import type { Language } from '#contract/language.ts';
import { cents, toEuros } from '#contract/money.ts';
import type { Sheet } from '#server/platform/xlsx.ts';
import type { Posting } from './double-entry.ts';

const journalCodes = { sales: 'VE', receipts: 'BQ', other: 'OD' };

const fr = {
  journals: 'Écritures',
  columns: ['Journal', 'Date', 'Pièce', 'Compte', 'Libellé', 'Débit', 'Crédit'],
  aged: 'Balance âgée',
  agedColumns: [
    'Compte',
    'Famille',
    'Non échu',
    '1 à 30 jours',
    '31 à 60 jours',
    '61 à 90 jours',
    'Plus de 90 jours',
    'Avances et avoirs',
    'Solde',
  ],
  kinds: {
    invoice: 'Facture',
    credit_note: 'Avoir',
    payment: 'Règlement',
    refund: 'Remboursement',
    return: 'Prélèvement rejeté',
    deposit: 'Dépôt de garantie',
    deposit_returned: 'Dépôt restitué',
    deposit_applied: 'Dépôt imputé',
    opening_balance: 'Solde repris',
    cotisation: 'Cotisation',
  },
};

const en: typeof fr = {
  journals: 'Entries',
  columns: ['Journal', 'Date', 'Document', 'Account', 'Label', 'Debit', 'Credit'],
  aged: 'Aged balances',
  agedColumns: [
    'Account',
    'Family',
    'Not due',
    '1 to 30 days',
    '31 to 60 days',
    '61 to 90 days',
    'Over 90 days',
    'Advances and credits',
    'Balance',
  ],
  kinds: {
    invoice: 'Invoice',
    credit_note: 'Credit note',
    payment: 'Payment',
    refund: 'Refund',
    return: 'Debit returned',
    deposit: 'Deposit',
    deposit_returned: 'Deposit returned',
    deposit_applied: 'Deposit set off',
    opening_balance: 'Opening balance',
    cotisation: 'Cotisation',
  },
};

/** Two rows for each posting, the debit first. No amount is below zero. */
export function postingsSheet(
  postings: Posting[],
  { codes, families }: AccountCodes,
  language: Language,
): Sheet {
  const text = { fr, en }[language];
  const familyOf = new Map(families.map((family) => [family.parentId, family]));
  const rows = postings.flatMap(({ journal, kind, date, piece, parentId, debit, credit, amount }) => {
    const family = familyOf.get(parentId ?? '');
    const label = [text.kinds[kind], family?.name].filter(Boolean).join(' ');
    const start = (account: AccountName) => [
      journalCodes[journal],
      date,
      piece,
      account === 'families' ? family?.code : codes[account],
      label,
    ];
    const euros = toEuros(cents(Math.abs(amount)));
    return [
      [...start(amount > 0 ? debit : credit), euros, null],
      [...start(amount > 0 ? credit : debit), null, euros],
    ];
  });
  return {
    name: text.journals,
    columns: text.columns.map((title, rank) => ({
      title,
      width: rank === 4 ? 44 : 15,
      kind: rank === 1 ? 'day' : rank > 4 ? 'money' : undefined,
    })),
    rows,
  };
}

export function agedSheet(balances: AgedBalance[], language: Language): Sheet {
  const text = { fr, en }[language];
  return {
    name: text.aged,
    columns: text.agedColumns.map((title, rank) => ({
      title,
      width: rank === 1 ? 32 : 18,
      kind: rank > 1 ? 'money' : undefined,
    })),
    rows: balances.map(({ code, name, owed, credit, balance }) => [
      code,
      name,
      ...ages.map((age) => owed[age]),
      credit,
      balance,
    ]),
  };
}
