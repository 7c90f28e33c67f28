import { shortened } from '../findings.ts';

/* What the import says of a cell of care or of money that it cannot read. */

const expecting = (code: string, fr: string, en: string) => (cell: string) => ({
  code,
  fr: `«\u00a0${shortened(cell)}\u00a0» ${fr}`,
  en: `“${shortened(cell)}” ${en}`,
});

export const farDate = expecting(
  'far_date',
  "est très loin d'aujourd'hui : vérifiez l'année.",
  'is very far from today: check the year.',
);

export const badHours = expecting(
  'bad_hours',
  "n'est pas compris comme des horaires. Écrivez « 8h30-17h30 », ou « 8h-12h / 14h-18h ».",
  'is not understood as hours. Write “8:30-17:30”, or “8:00-12:00 / 14:00-18:00”.',
);

export const badAmount = expecting(
  'bad_amount',
  "n'est pas un montant, ou peut se lire de deux façons. Écrivez-le comme 36000 ou 120,50.",
  'is not an amount, or could be read in two ways. Write it as 36000 or 120.50.',
);

export const badRate = expecting(
  'bad_rate',
  "n'est pas le prix d'une heure. Écrivez-le comme 1,55.",
  'is not the price of an hour. Write it as 1.55.',
);

export const badTariff = expecting(
  'bad_tariff',
  "n'est pas compris. Écrivez « PSU », « Horaire », « Journée », ou le prix d'une heure.",
  'is not understood. Write “PSU”, “Hourly”, “Per day”, or the price of an hour.',
);

export const badKind = expecting(
  'bad_kind',
  "n'est pas compris. Écrivez « Régulier » ou « Occasionnel ».",
  'is not understood. Write “Regular” or “Occasional”.',
);

export const badCount = expecting(
  'bad_count',
  "n'est pas un nombre possible ici. Écrivez un entier, comme 2.",
  'is not a possible number here. Write a whole one, such as 2.',
);

export const badHourCount = expecting(
  'bad_hour_count',
  "n'est pas un nombre d'heures de l'année. Écrivez 412,5 ou 412h30.",
  'is not a number of hours in a year. Write 412.5 or 412:30.',
);

export const badScheme = expecting(
  'bad_scheme',
  "n'est pas un régime. Écrivez « CAF », « MSA » ou « Autre ».",
  'is not a scheme. Write “CAF”, “MSA” or “Other”.',
);

export const badCafNumber = expecting(
  'bad_caf_number',
  "n'est pas un numéro d'allocataire. Saisissez tous ses chiffres, dans une colonne au format Texte.",
  'is not a CAF number. Type all of its digits, in a column formatted as Text.',
);

export const cutNumber = expecting(
  'cut_number',
  'a été abrégé par le tableur. Saisissez-le en entier, au format Texte.',
  'was shortened by the spreadsheet. Type it in full, formatted as Text.',
);

export const badBic = expecting(
  'bad_bic',
  "n'est pas un BIC, qui a 8 ou 11 caractères.",
  'is not a BIC, which has 8 or 11 characters.',
);

export const badIban = {
  code: 'bad_iban',
  fr: "Cet IBAN n'est pas valable : un caractère manque ou est faux.",
  en: 'This IBAN is not valid: a character is missing or wrong.',
};

export const cafNumberZero = (mended: string) => ({
  code: 'caf_number_zero',
  fr: `Ce numéro d'allocataire a perdu son zéro : il devient ${mended}.`,
  en: `This CAF number has lost its zero: it becomes ${mended}.`,
});

export const nobodysFigures = {
  code: 'no_adult_name',
  fr: 'Ces informations sont celles de la famille, mais la ligne ne nomme pas ce parent.',
  en: 'These details are the family’s, but the line does not name that parent.',
};
