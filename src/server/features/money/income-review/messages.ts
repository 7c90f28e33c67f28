import { refusal } from '#server/platform/refusal.ts';
import { of } from '#contract/elision.ts';
import { incomeYearOf } from '#contract/features/money/income-review/rules.ts';

export const notUnderReview = (field: string) =>
  refusal(409, 'not_under_review', {
    fr: "Ce foyer ne fixe le prix d'aucun contrat PSU cette année-là.",
    en: 'This household sets the price of no PSU contract in that year.',
    field,
  });

export const reviewedMeanwhile = (name: string) =>
  refusal(409, 'reviewed_meanwhile', {
    fr: `Les ressources ${of(name)} viennent d'être modifiées par quelqu'un d'autre. Rien n'a été enregistré : vérifiez cette ligne.`,
    en: `Someone else has just changed the resources of ${name}. Nothing was saved: check that row.`,
  });

export const alreadyReviewed = () =>
  refusal(409, 'already_reviewed', {
    fr: 'Votre tarif de cette année est déjà fixé. Si votre situation a changé, parlez-en à la direction.',
    en: 'Your price for that year is already set. If your situation has changed, speak to the director.',
  });

export const alreadyAnswered = () =>
  refusal(409, 'already_answered', {
    fr: 'Cet envoi a déjà reçu une réponse.',
    en: 'This submission has already been answered.',
  });

export const noLetter = () =>
  refusal(409, 'no_letter', {
    fr: "Il n'y a pas de courrier tant que les ressources ne sont pas saisies.",
    en: 'There is no letter until the resources are entered.',
  });

export const scaleMissing = (year: number) =>
  refusal(409, 'missing_psu_scale', {
    fr: `Le barème PSU de ${year} est à saisir ou à reconduire avant d'annoncer un prix.`,
    en: `The PSU scale for ${year} must be entered or carried over before a price is announced.`,
  });

export const asking = (year: number) => ({
  title: { fr: `Votre tarif ${year}`, en: `Your price for ${year}` },
  body: {
    fr: `Merci d'indiquer vos revenus de ${incomeYearOf(year)}, avec un justificatif.`,
    en: `Please give your income for ${incomeYearOf(year)}, with a proof.`,
  },
});

export const askingAgain = (year: number) => ({
  ...asking(year),
  body: {
    fr: 'La direction vous demande de renvoyer vos revenus.',
    en: 'The director asks you to send your income again.',
  },
});

export const telling = (year: number) => ({
  ...asking(year),
  body: { fr: 'Votre tarif horaire a été révisé.', en: 'Your hourly price has been reviewed.' },
});
