import type { Day } from '#contract/days.ts';
import { formatIn } from '#contract/format.ts';
import { refusal } from '#server/platform/refusal.ts';

const on = (day: Day) => ({ fr: formatIn('fr').longDate(day), en: formatIn('en').longDate(day) });

export const notACreditor = () =>
  refusal(409, 'not_a_creditor', {
    fr: "La structure doit d'abord saisir son IBAN et son identifiant créancier (ICS).",
    en: 'The centre must first enter its IBAN and its creditor identifier (ICS).',
  });

export const outsideSepa = () =>
  refusal(400, 'outside_sepa', {
    fr: "Cet IBAN n'est pas celui d'un compte de la zone SEPA.",
    en: 'This is not the IBAN of an account in the SEPA area.',
    field: 'iban',
  });

export const bicNeeded = () =>
  refusal(400, 'bic_needed', {
    fr: "Le BIC est requis pour une banque hors de l'Espace économique européen.",
    en: 'A bank outside the European Economic Area needs its BIC.',
    field: 'bic',
  });

export const badRum = () =>
  refusal(400, 'bad_rum', {
    fr: "Une référence de mandat s'écrit sans accent, avec des lettres, des chiffres et / - ? : ( ) . , ' +, sans barre oblique au début, à la fin ou doublée.",
    en: "A mandate's reference has unaccented letters, digits and / - ? : ( ) . , ' +, with no slash first, last or doubled.",
    field: 'rum',
  });

export const rumTaken = () =>
  refusal(409, 'rum_taken', {
    fr: "Cette référence est celle du mandat d'un autre payeur ou d'un autre compte.",
    en: 'This reference is that of a mandate for another payer or another account.',
    field: 'rum',
  });

export const notYet = (field: string) =>
  refusal(400, 'in_the_future', {
    fr: 'Cette date est dans le futur.',
    en: 'This date is in the future.',
    field,
  });

export const notABankDay = (next: Day) =>
  refusal(400, 'not_a_bank_day', {
    fr: `La banque ne peut pas prélever ce jour-là. Le premier jour possible est le ${on(next).fr}.`,
    en: `The bank cannot collect on that day. The first that it can is ${on(next).en}.`,
    field: 'collectOn',
    extra: { earliestOn: next },
  });

export const tooFarAhead = () =>
  refusal(400, 'too_far_ahead', {
    fr: 'Un prélèvement se prépare 90 jours à l’avance au plus.',
    en: 'A debit is prepared 90 days ahead at most.',
    field: 'collectOn',
  });

export const nothingToDebit = (earliestOn?: Day) =>
  refusal(409, 'nothing_to_debit', {
    fr: earliestOn
      ? `Rien ne peut être prélevé avant le ${on(earliestOn).fr}, à cause du préavis.`
      : "Il n'y a rien à prélever.",
    en: earliestOn
      ? `Nothing can be debited before ${on(earliestOn).en}, because of the notice.`
      : 'There is nothing to debit.',
  });

export const previewChanged = () =>
  refusal(409, 'preview_changed', {
    fr: "Les montants ont changé depuis l'aperçu. Relisez-le.",
    en: 'The amounts have changed since the preview. Read it again.',
  });

export const runOutdated = (name: string) =>
  refusal(409, 'run_outdated', {
    fr: `Le solde ou le mandat de ${name} a changé depuis : annulez cette remise, puis préparez-en une autre.`,
    en: `${name}’s balance or mandate has changed since: cancel this run, then prepare another.`,
  });

export const runCancelled = () =>
  refusal(409, 'run_cancelled', { fr: 'Cette remise est annulée.', en: 'This run is cancelled.' });

export const runSent = () =>
  refusal(409, 'run_sent', {
    fr: 'Cette remise est partie à la banque : elle ne peut plus être annulée.',
    en: 'This run has gone to the bank, so it can no longer be cancelled.',
  });

export const runNotSent = () =>
  refusal(409, 'run_not_sent', {
    fr: "Cette remise n'est pas marquée comme envoyée.",
    en: 'This run is not marked as sent.',
  });

export const alreadyReturned = () =>
  refusal(409, 'already_returned', {
    fr: 'Ce rejet est déjà enregistré.',
    en: 'This return is already recorded.',
  });
export const realIbanInDemo = (example: string) =>
  refusal(400, 'real_iban_in_demo', {
    fr: `La démo est publique : n'y saisissez pas de vrai compte. Essayez ${example}.`,
    en: `The demo is public, so it takes no real account. Try ${example}.`,
    field: 'iban',
  });
