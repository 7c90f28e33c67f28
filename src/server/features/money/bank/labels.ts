import { fold } from '#contract/names.ts';

/* What a bank's label tells. */

export const wordsIn = (text: string): string[] =>
  fold(text)
    .replaceAll("'", '')
    .match(/[a-z]+/g) ?? [];

type Means = 'transfer' | 'cheque' | 'cash' | 'direct_debit';

export function meansOf(label: string): Means | undefined {
  const text = fold(label);
  if (/\b(chq|cheques?|(cr)?cesu)\b/.test(text)) return 'cheque';
  if (/\b(prlvt?|prelev\w*|sdd)\b/.test(text)) return 'direct_debit';
  if (/\bespeces\b/.test(text)) return 'cash';
  return /\b(vir|virt|virements?)\b/.test(text) ? 'transfer' : undefined;
}

export const tellsOfReturn = (label: string) => /\b(impayee?s?|rej(et\w*)?|retour\w*)\b/.test(fold(label));

/** A credit may be the very amount that is owed, and still not pay for care. */
export const hasOtherPurpose = (label: string) =>
  tellsOfReturn(label) ||
  /\b(caution|garantie|annul|refus|remb|cotis|adhesion|acompte|arrhes|dons?\b|en attente)/.test(fold(label));

/** The invoices that a label cites, each as "2026 12". "F-2026-0012", "f20260012", "FACT N° 2026/12" and "2026-0012" are one. */
export function invoicesIn(label: string, prefix = 'F'): string[] {
  const own = new RegExp(
    `(?<![a-z\\d])${prefix.toLowerCase().replaceAll('-', '\\W?')}(?=\\W{0,3}20\\d\\d)`,
    'g',
  );
  const cited = fold(label)
    .replace(own, 'f')
    .matchAll(
      /(?:(?<![a-z])f(?:a|ac|act|acture)?s?[^a-z\d]{0,3}(?:no?[^a-z\d]{0,3})?(20\d\d)[^a-z\d]{0,3}(\d{1,6})|(?<!\d)(20\d\d)[^a-z\d]?(00\d\d|0[1-9]\d\d(?<=\D\d{4})))(?!\d)/g,
    );
  return [...cited].map((it) => `${it[1] ?? it[3]} ${Number(it[2] ?? it[4])}`);
}

const commonWords = new Set(
  `vir virt virement virements sepa recu recus inst instantane permanent en votre faveur de du des le la les et ou pour m mr mme mlle madame monsieur motif ref reference
   fact facture factures creche garde frais paiement reglement mois solde remise cheque cheques chq cesu versement especes depot prlv prelevement carte cb no num
   janvier fevrier mars avril mai juin juillet aout septembre octobre novembre decembre jan janv fev fevr avr juil sep sept oct nov dec`.split(
    /\s+/,
  ),
);

/** What stays the same from one of a sender's transfers to the next. Empty when that is nothing. */
export function senderOf(label: string): string {
  const words = wordsIn(label.replace(/\S*\d\S*/g, ' ')).filter(
    (word) => word.length > 1 && !commonWords.has(word),
  );
  return [...new Set(words)].toSorted().join(' ');
}
