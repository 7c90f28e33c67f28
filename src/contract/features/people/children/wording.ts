import type { Language } from '#contract/language.ts';

const fr = {
  newborn: "Moins d'un mois",
  underOne: "Moins d'un an",
  months: (count: number) => `${count}\u00a0mois`,
  years: (count: number) => `${count}\u00a0${count > 1 ? 'ans' : 'an'}`,
};

const en: typeof fr = {
  newborn: 'Under a month',
  underOne: 'Under a year',
  months: (count) => `${count}\u00a0${count > 1 ? 'months' : 'month'}`,
  years: (count) => `${count}\u00a0${count > 1 ? 'years' : 'year'}`,
};

/** A baby's age reads in months, until the second birthday. The months are null without a birth date. */
export function ageWriter(language: Language) {
  const words = { fr, en }[language];
  return (years: number | null, months: number | null): string | undefined => {
    if (months !== null && months < 24) return months === 0 ? words.newborn : words.months(months);
    if (years === null) return undefined;
    return years === 0 ? words.underOne : words.years(years);
  };
}
