import type { Bilingual } from '#contract/language.ts';

export const noStart = {
  code: 'no_start',
  fr: "Il manque la date d'entrée.",
  en: 'The entry date is missing.',
};
export const noBirth = {
  code: 'no_birth_date',
  fr: 'Il manque la date de naissance, ou celle qui est prévue.',
  en: 'The date of birth, or the expected one, is missing.',
};
export const badCount = {
  code: 'bad_count',
  fr: 'Écrivez un nombre de jours, de 1 à 7.',
  en: 'Write a number of days, from 1 to 7.',
};
export const alreadyListed = {
  code: 'already_listed',
  fr: 'Cette demande est déjà sur la liste : elle ne sera pas ajoutée.',
  en: 'This request is already on the list: it will not be added.',
};
export const repeated = {
  code: 'repeated',
  fr: "Une ligne plus haut a le même enfant et les mêmes parents. Les deux sont ajoutées : effacez l'une si ce ne sont pas des jumeaux.",
  en: 'An earlier line has the same child and parents. Both are added: erase one unless they are twins.',
};
export const unknownSection = {
  code: 'unknown_section',
  fr: "Cette section n'existe pas : l'enfant suivra celles de son âge.",
  en: 'There is no such section: the child will follow those of their age.',
};

/** This import has no choice of columns, nor of the order of dates, to send anyone to. */
export const reworded: Record<string, Bilingual> = {
  column_unknown: {
    fr: "Cette colonne n'est pas reconnue et ne sera pas importée. Donnez-lui le titre du modèle.",
    en: 'This column is not recognised and will not be imported. Give it the template’s title.',
  },
  no_name_column: {
    fr: 'Aucune colonne ne donne le nom des enfants. Reprenez les titres du modèle.',
    en: 'No column gives the children’s names. Use the template’s titles.',
  },
  month_first: {
    fr: 'Cette date semble avoir le mois avant le jour. Écrivez-la comme 29/02/2024.',
    en: 'This date seems to have the month before the day. Write it as 29/02/2024 or 2024-02-29.',
  },
};
export const notKept = {
  code: 'not_kept',
  fr: "Une demande ne garde ni allergie, ni tarif, ni revenu : notez-les à l'inscription.",
  en: 'A request keeps no allergy, price or income: record them at enrolment.',
};
