import { groups, type Group } from '#contract/features/children/rules.ts';
import type { Language } from '#contract/language.ts';
import { recentDays, type Age } from './rules.ts';

const fr = {
  types: { incident: 'Incident', comportement: 'Comportement', soin: 'Soins' },
  priorities: { haute: 'Priorité haute', moyenne: 'Priorité moyenne', basse: 'Priorité basse' },
  roles: {
    Nounou_Senior: 'Nounou senior',
    Responsable: 'Responsable',
    Stagiaire: 'Stagiaire',
    Remplacante: 'Remplaçante',
    Autre: 'Autre',
  },
  recent: `${recentDays} derniers jours`,
  duration: 'Durée',
  childrenInvolved: 'Enfants impliqués',
  moment: (date: string, time: string) => `${date} à ${time}`,
  group: 'Groupe',
  newborn: "Moins d'un mois",
  underOne: "Moins d'un an",
  months: (count: number) => `${count}\u00a0mois`,
  years: (count: number) => `${count}\u00a0${count > 1 ? 'ans' : 'an'}`,
};

const en: typeof fr = {
  types: { incident: 'Incident', comportement: 'Behaviour', soin: 'Care' },
  priorities: { haute: 'High priority', moyenne: 'Medium priority', basse: 'Low priority' },
  roles: {
    Nounou_Senior: 'Senior nanny',
    Responsable: 'Manager',
    Stagiaire: 'Trainee',
    Remplacante: 'Substitute',
    Autre: 'Other',
  },
  recent: `Last ${recentDays} days`,
  duration: 'Duration',
  childrenInvolved: 'Children involved',
  moment: (date, time) => `${date} at ${time}`,
  group: 'Group',
  newborn: 'Under a month',
  underOne: 'Under a year',
  months: (count) => `${count}\u00a0${count > 1 ? 'months' : 'month'}`,
  years: (count) => `${count}\u00a0${count > 1 ? 'years' : 'year'}`,
};

/** The words of a report, which read the same on a page and in a PDF. */
export function reportWords(language: Language) {
  const words = { fr, en }[language];

  /** A baby's age reads in months, until the second birthday. */
  function age({ age: years, ageInMonths: months }: Age): string | undefined {
    if (months !== null && months < 24) return months === 0 ? words.newborn : words.months(months);
    if (years === null) return undefined;
    return years === 0 ? words.underOne : words.years(years);
  }

  const group = (name: Group | null) =>
    name ? `${words.group}\u00a0${groups.indexOf(name) + 1}` : undefined;

  return {
    ...words,
    age,
    group,
    /** 8 mois · Groupe 1 */
    ageAndGroup: (child: Age) => [age(child), group(child.group)].filter(Boolean).join(' · '),
    /** Hélène Roux · Nounou senior. "Other" says nothing of a person, so it is left out. */
    author: ({ name, role }: { name: string; role: keyof typeof fr.roles }) =>
      role === 'Autre' ? name : `${name} · ${words.roles[role]}`,
  };
}
