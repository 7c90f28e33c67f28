import type { Language } from '#contract/language.ts';
import { compareNames, fold, matches } from '#contract/names.ts';

export const minSearchLength = 3;

export const frenchRegions = [
  'Auvergne-Rhône-Alpes',
  'Bourgogne-Franche-Comté',
  'Bretagne',
  'Centre-Val de Loire',
  'Corse',
  'Grand Est',
  'Guadeloupe',
  'Guyane',
  'Hauts-de-France',
  'Île-de-France',
  'La Réunion',
  'Martinique',
  'Mayotte',
  'Normandie',
  'Nouvelle-Aquitaine',
  'Occitanie',
  'Pays de la Loire',
  "Provence-Alpes-Côte d'Azur",
];

const letters = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ'.split('');
/** Codes that have a name in Unicode's data, but stand for a union, a reserved territory or a test. */
const notCountries = /AC|CP|CQ|DG|EA|EU|EZ|IC|QO|TA|UN|XA|XB|ZZ/;
const known: Partial<Record<Language, { name: string; cca2: string }[]>> = {};

/** Taken from the runtime's own data, so there is no list to ship or to keep up to date. */
export function countriesIn(language: Language) {
  const names = new Intl.DisplayNames(language, { type: 'region', fallback: 'none' });
  // A withdrawn code, such as DD, is turned into that of today's country.
  const isCurrent = (code: string) => new Intl.Locale(`und-${code}`).region === code;
  return (known[language] ??= letters
    .flatMap((first) => letters.map((second) => first + second))
    .flatMap((cca2) => {
      const name = names.of(cca2);
      return name && isCurrent(cca2) && !notCountries.test(cca2) ? [{ name, cca2 }] : [];
    })
    .toSorted((a, b) => compareNames(a.name, b.name)));
}

/** At most 8 names that complete what was typed, those that start with it first. */
export function completions(typed: string, names: readonly string[]): string[] {
  const start = fold(typed.trim());
  if (!start || names.includes(typed)) return [];
  const rank = (name: string) => Number(!fold(name).startsWith(start));
  return names
    .filter((name) => matches(start, name))
    .toSorted((a, b) => rank(a) - rank(b))
    .slice(0, 8);
}
