import { groups, type Group } from '#contract/features/people/children/rules.ts';
import { ageWriter } from '#contract/features/people/children/wording.ts';
import type { NannyRole } from '#contract/features/people/nannies/rules.ts';
import { roleNames } from '#contract/features/people/nannies/wording.ts';
import type { Language } from '#contract/language.ts';
import { recentDays, type Age } from './rules.ts';

const fr = {
  types: { incident: 'Incident', comportement: 'Comportement', soin: 'Soins' },
  priorities: { haute: 'Priorité haute', moyenne: 'Priorité moyenne', basse: 'Priorité basse' },
  recent: `${recentDays} derniers jours`,
  duration: 'Durée',
  childrenInvolved: 'Enfants impliqués',
  moment: (date: string, time: string) => `${date} à ${time}`,
  group: 'Groupe',
};

const en: typeof fr = {
  types: { incident: 'Incident', comportement: 'Behaviour', soin: 'Care' },
  priorities: { haute: 'High priority', moyenne: 'Medium priority', basse: 'Low priority' },
  recent: `Last ${recentDays} days`,
  duration: 'Duration',
  childrenInvolved: 'Children involved',
  moment: (date, time) => `${date} at ${time}`,
  group: 'Group',
};

/** The words of a report, which read the same on a page and in a PDF. */
export function reportWords(language: Language) {
  const words = { fr, en }[language];

  const roles = roleNames[language];
  const age = (child: Age) => ageWriter(language)(child.age, child.ageInMonths);
  const group = (name: Group | null) =>
    name ? `${words.group}\u00a0${groups.indexOf(name) + 1}` : undefined;

  return {
    ...words,
    roles,
    age,
    group,
    /** 8 mois · Groupe 1 */
    ageAndGroup: (child: Age) => [age(child), group(child.group)].filter(Boolean).join(' · '),
    /** Hélène Roux · Nounou senior. "Other" says nothing of a person, so it is left out. */
    author: ({ name, role }: { name: string; role: NannyRole }) =>
      role === 'Autre' ? name : `${name} · ${roles[role]}`,
  };
}
