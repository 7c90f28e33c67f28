import { addMonthsToDay, type Day } from '#contract/days.ts';
import type { Bilingual } from '#contract/language.ts';

export const returnReasons = [
  'AC01',
  'AC04',
  'AC06',
  'AG01',
  'AM04',
  'AM05',
  'MD01',
  'MD06',
  'MD07',
  'MS02',
  'MS03',
  'SL01',
] as const;
export type ReturnReason = (typeof returnReasons)[number];

export const returnWords: Record<ReturnReason, Bilingual> = {
  AC01: { fr: 'Numéro de compte incorrect', en: 'Wrong account number' },
  AC04: { fr: 'Compte clôturé', en: 'Account closed' },
  AC06: { fr: 'Compte bloqué', en: 'Account blocked' },
  AG01: { fr: 'Prélèvement interdit sur ce compte', en: 'Debits are forbidden on this account' },
  AM04: { fr: 'Provision insuffisante', en: 'Not enough funds' },
  AM05: { fr: 'Prélèvement en double', en: 'Duplicate debit' },
  MD01: { fr: 'Mandat inconnu ou révoqué à la banque', en: 'Mandate unknown or revoked at the bank' },
  MD06: { fr: 'Remboursement demandé par le payeur', en: 'Refund asked for by the payer' },
  MD07: { fr: 'Titulaire décédé', en: 'Account holder deceased' },
  MS02: { fr: 'Refusé par le payeur', en: 'Refused by the payer' },
  MS03: { fr: 'Raison non communiquée', en: 'No reason given' },
  SL01: { fr: 'Bloqué par un service de la banque', en: 'Stopped by a service of the bank' },
};

/** After these, no debit can succeed on that mandate. */
export const endsMandate = (reason: ReturnReason) =>
  ['AC01', 'AC04', 'AG01', 'MD01', 'MD07'].includes(reason);

/** The payer, or their bank, has said no to that invoice: it is not presented again. */
export const isObjection = (reason: ReturnReason) => ['AM05', 'MD06', 'MS02', 'SL01'].includes(reason);

export const skipReasons = [
  'no_mandate',
  'mandate_lapsed',
  'address_needed',
  'in_a_run',
  'objected',
  'too_soon',
] as const;
export type SkipReason = (typeof skipReasons)[number];

export const lapsesOn = ({ signedOn, lastUsedOn }: { signedOn: Day; lastUsedOn: Day | null }) =>
  addMonthsToDay(lastUsedOn && lastUsedOn > signedOn ? lastUsedOn : signedOn, 36);

/** What a payer reads, and what is frozen when they sign. Like every paper of the centre, it is in French. */
export function mandateTerms({
  name,
  address,
  ics,
  noticeDays,
}: {
  name: string;
  address: string;
  ics: string;
  noticeDays: number;
}): string[] {
  return [
    `Créancier : ${[name, address].filter(Boolean).join(', ')}. Identifiant créancier SEPA : ${ics}. Paiement récurrent.`,
    `En signant ce mandat, vous autorisez ${name} à demander à votre banque de débiter votre compte, et votre banque à le débiter selon ces demandes.`,
    'Votre banque vous rembourse dans les conditions de votre convention de compte. La demande se fait dans les 8 semaines qui suivent un prélèvement autorisé, et dans les 13 mois s’il ne l’était pas.',
    `Le montant et la date de chaque prélèvement vous sont annoncés, par la facture ou par un message, au moins ${noticeDays} jour${noticeDays > 1 ? 's' : ''} à l’avance.`,
  ];
}
