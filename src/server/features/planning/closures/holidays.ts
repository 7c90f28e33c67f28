import joursFeries from '@socialgouv/jours-feries';
import { addDays, firstDayOf, toMonth, type Day } from '#contract/days.ts';
import type { HolidayRegion } from '#contract/features/planning/closures/rules.ts';
import type { Bilingual } from '#contract/language.ts';
import { after, hour } from '#server/platform/clock.ts';

/** By the library's name. */
const names: Record<string, Bilingual> = {
  "Jour de l'an": { fr: 'Jour de l’an', en: 'New Year’s Day' },
  'Vendredi Saint': { fr: 'Vendredi saint', en: 'Good Friday' },
  'Lundi de Pâques': { fr: 'Lundi de Pâques', en: 'Easter Monday' },
  'Fête du travail': { fr: 'Fête du Travail', en: 'Labour Day' },
  'Victoire des alliés': { fr: 'Victoire 1945', en: 'Victory Day' },
  Ascension: { fr: 'Ascension', en: 'Ascension Day' },
  'Lundi de Pentecôte': { fr: 'Lundi de Pentecôte', en: 'Whit Monday' },
  'Fête Nationale': { fr: 'Fête nationale', en: 'Bastille Day' },
  Assomption: { fr: 'Assomption', en: 'Assumption Day' },
  Toussaint: { fr: 'Toussaint', en: 'All Saints’ Day' },
  Armistice: { fr: 'Armistice 1918', en: 'Armistice Day' },
  Noël: { fr: 'Noël', en: 'Christmas Day' },
  'Saint Étienne': { fr: 'Saint-Étienne', en: 'St Stephen’s Day' },
};

const abolition = { fr: 'Abolition de l’esclavage', en: 'Abolition of Slavery' };

/** The month and day of each overseas department's own holiday, which the library lacks. */
const abolitionDays: Partial<Record<HolidayRegion, [number, number]>> = {
  guadeloupe: [5, 27],
  guyane: [6, 10],
  martinique: [5, 22],
  mayotte: [4, 27],
  reunion: [12, 20],
};

const dayOf = (year: number, month: number, day: number) =>
  addDays(firstDayOf(toMonth(year, month)), day - 1);

/** The library counts from Easter in steps of 24 hours, so a clock change can leave it at 23:00 the day before. */
function nearestDay(localMidnight: Date): Day {
  const noon = after(localMidnight, 12 * hour);
  return dayOf(noon.getFullYear(), noon.getMonth() + 1, noon.getDate());
}

/** In order. Two holidays that fall together make one day, with both names. */
export function holidaysOf(year: number, region: HolidayRegion): { date: Day; name: Bilingual }[] {
  if (region === 'none') return [];
  const national = Object.entries(joursFeries(year, { alsace: region === 'alsace_moselle' }));
  const all = national.map(([key, date]) => ({
    date: nearestDay(date),
    name: names[key] ?? { fr: key, en: key },
  }));
  const own = abolitionDays[region];
  if (own) all.push({ date: dayOf(year, ...own), name: abolition });

  return [...new Set(all.map(({ date }) => date))].toSorted().map((date) => {
    const together = all.filter((holiday) => holiday.date === date).map(({ name }) => name);
    return {
      date,
      name: { fr: together.map(({ fr }) => fr).join(', '), en: together.map(({ en }) => en).join(', ') },
    };
  });
}
