import { ratioOf } from './rules.ts';
import { formatIn } from '#contract/format.ts';
import type { YearDeclaration } from './endpoints.ts';
import type { Language } from '#contract/language.ts';

/* The declaration's words, the same on its page, in its workbook and on its PDF. */

export const declarationWords = {
  fr: {
    title: 'Déclaration CAF',
    kinds: { forecast: 'Prévisionnel', update: 'Actualisé', actual: 'Réel' },
    sources: { carried: 'Ancien outil', real: 'Réel', projected: 'À venir' },
    fields: {
      places: 'Places',
      openDays: "Jours d'ouverture",
      openHours: "Heures d'ouverture",
      capacityHours: 'Capacité théorique (heures)',
      billedHours: 'Heures facturées',
      attendedHours: 'Heures de présence',
      ratio: 'Taux de facturation (%)',
      amount: 'Participations familiales',
      enrolled: 'Enfants inscrits',
      disabled: 'Enfants en situation de handicap',
      mealsAndNappies: 'Repas et couches fournis',
      teachingDays: 'Journées pédagogiques',
    },
    yes: 'Oui',
    no: 'Non',
    month: 'Mois',
    child: 'Enfant',
    source: 'Source',
    total: 'Total',
    byMonth: 'Par mois',
    byChild: 'Par enfant',
    apart: 'Hors PSU',
    unconfirmed: 'La liste des champs est à vérifier sur votre portail CAF. Frimousse ne lui transmet rien.',
  },
  en: {
    title: 'CAF declaration',
    kinds: { forecast: 'Forecast', update: 'Update', actual: 'Actual' },
    sources: { carried: 'Former tool', real: 'Actual', projected: 'To come' },
    fields: {
      places: 'Places',
      openDays: 'Days open',
      openHours: 'Hours open',
      capacityHours: 'Theoretical capacity (hours)',
      billedHours: 'Hours billed',
      attendedHours: 'Hours attended',
      ratio: 'Billing ratio (%)',
      amount: 'Family participations',
      enrolled: 'Children enrolled',
      disabled: 'Children with a disability',
      mealsAndNappies: 'Meals and nappies supplied',
      teachingDays: 'Teaching days',
    },
    yes: 'Yes',
    no: 'No',
    month: 'Month',
    child: 'Child',
    source: 'Source',
    total: 'Total',
    byMonth: 'By month',
    byChild: 'By child',
    apart: 'Outside the PSU',
    unconfirmed: 'Check the list of fields against your CAF portal. Frimousse sends it nothing.',
  },
};

export type DeclaredField = keyof typeof declarationWords.fr.fields;

/** Each field with its value for a spreadsheet, and as it is written. */
export function fieldsOf(declaration: YearDeclaration, language: Language) {
  const { fields, yes, no } = declarationWords[language];
  const format = formatIn(language);
  const { total, children } = declaration;
  const values = {
    ...declaration,
    ...total,
    ratio: ratioOf(total.billedHours, total.attendedHours),
    enrolled: children.length,

    mealsAndNappies: declaration.mealsAndNappies ? yes : no,
  };
  return (Object.keys(fields) as DeclaredField[]).map((key) => {
    const value = values[key];
    const written = typeof value === 'number' ? format.number(value) : (value ?? '–');
    return {
      key,
      label: fields[key],
      value,
      written: key === 'amount' ? format.money(total.amount) : written,
    };
  });
}

export function caveatText(
  { code, months, count }: YearDeclaration['caveats'][number],
  language: Language,
): string {
  const list = formatIn(language).list(months.map(formatIn(language).monthName));
  return {
    no_places: { fr: "Le nombre de places n'est pas indiqué.", en: 'The number of places is not given.' },
    no_opening_hours: {
      fr: "Les horaires d'ouverture ne sont pas indiqués : ceux par défaut sont comptés.",
      en: 'The opening hours are not given: the default ones are counted.',
    },
    drafts: {
      fr: `Des factures restent à émettre pour ${list}.`,
      en: `Some invoices are still to be issued for ${list}.`,
    },
    missing_departures: {
      fr: `Journées sans départ pointé, qui ne comptent aucune heure : ${count}.`,
      en: `Days with no departure recorded, which count for no hours: ${count}.`,
    },
    missing_totals: {
      fr: `Enfants dont les cumuls de l'ancien outil manquent ou sont à revoir : ${count}.`,
      en: `Children whose totals from the former tool are missing or out of date: ${count}.`,
    },
    untimed_months: {
      fr: `Aucune présence n'est pointée pour ${list} : les heures de présence de la déclaration sont trop basses, et son taux de facturation trop haut.`,
      en: `No attendance is recorded for ${list}: the declaration’s hours attended are too low, and its billing ratio too high.`,
    },
    no_contracts_ahead: {
      fr: `Aucun contrat PSU n'est encore signé pour ${list} : rien n'y est compté.`,
      en: `No PSU contract is signed yet for ${list}: nothing is counted there.`,
    },
  }[code][language];
}
