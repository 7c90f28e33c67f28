import type { Month } from '#contract/days.ts';
import { openingMonth } from './rules.ts';
import { capitalise, formatIn } from '#contract/format.ts';
import type { Language } from '#contract/language.ts';
import type { AccountEntry } from './accounts.ts';
import type { Payment } from './statements.ts';

/* The same words on the statement of account's page and on its PDF. */

export const methodNames: Record<Language, Record<Payment['method'], string>> = {
  fr: {
    transfer: 'Virement',
    cheque: 'Chèque',
    cash: 'Espèces',
    cesu: 'CESU',
    card: 'Carte',
    direct_debit: 'Prélèvement',
    deposit: 'Dépôt de garantie',
    unspecified: 'Moyen non précisé',
  },
  en: {
    transfer: 'Transfer',
    cheque: 'Cheque',
    cash: 'Cash',
    cesu: 'CESU',
    card: 'Card',
    direct_debit: 'Direct debit',
    deposit: 'Deposit',
    unspecified: 'Method not given',
  },
};

const kinds: Record<Language, Record<AccountEntry['kind'], string>> = {
  fr: {
    invoice: 'Facture',
    credit_note: 'Avoir',
    payment: 'Règlement',
    refund: 'Remboursement',
    opening_balance: 'Solde repris',
  },
  en: {
    invoice: 'Invoice',
    credit_note: 'Credit note',
    payment: 'Payment',
    refund: 'Refund',
    opening_balance: 'Opening balance',
  },
};

/** "novembre 2026", or the words for the opening balance. */
export function accountMonth(month: Month, language: Language): string {
  return month === openingMonth
    ? kinds[language].opening_balance.toLowerCase()
    : formatIn(language).month(month);
}

/** "Chèque 1234567" */
export function methodText({ method, reference }: Payment, language: Language): string {
  return [methodNames[language][method], reference].filter(Boolean).join(' ');
}

export function wordEntry(entry: AccountEntry, language: Language): { label: string; detail: string } {
  const { money } = formatIn(language);
  const month = (it: Month) => accountMonth(it, language);
  const label = kinds[language][entry.kind];
  if (entry.kind === 'opening_balance') return { label, detail: '' };
  if (!('payment' in entry))
    return { label: `${label} ${entry.number}`, detail: capitalise(month(entry.month)) };
  const isWhole = entry.allocations[0]?.amount === entry.payment.amount;
  const months = entry.allocations.map((it) =>
    isWhole ? month(it.month) : `${month(it.month)} (${money(it.amount)})`,
  );
  return {
    label,
    detail: [methodText(entry.payment, language), months.join(', ')].filter(Boolean).join(' · '),
  };
}
