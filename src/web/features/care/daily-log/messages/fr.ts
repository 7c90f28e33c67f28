import { of } from '#contract/elision.ts';
import { fr as count } from '#web/lib/plural.ts';

export default {
  title: 'Sa journée',
  dayOf: (name: string) => `La journée ${of(name)}`,
  earlierDays: 'Jours précédents',
  safety: 'Fiche de sécurité',
  wholeDay: (more: number) => `Plus tôt : ${count(more, 'autre moment', 'autres moments')}`,
  stepper: {
    earlier: 'Journée précédente',
    later: 'Journée suivante',
    pick: 'Aller au jour',
    today: "Aujourd'hui",
  },
  now: {
    off: "Pas d'accueil prévu aujourd'hui",
    expected: (nanny: string | null) => (nanny ? `${nanny} l'attend aujourd'hui` : "On l'attend aujourd'hui"),
    absent: "Absence aujourd'hui",
    here: (time: string) => `Avec nous depuis ${time}`,
    asleep: (time: string) => `Fait la sieste depuis ${time}`,
    gone: (from: string, to: string) => `Avec nous de ${from} à ${to}`,
  },
  past: {
    off: "Pas d'accueil ce jour-là",
    expected: 'Aucune arrivée notée ce jour-là',
    absent: 'Absence ce jour-là',
    here: (time: string) => `Arrivée à ${time}`,
  },
  toCome: 'Repas, siestes et petits moments apparaîtront ici, au fil de la journée.',
  totals: {
    meals: (_count: number): string => 'Repas',
    millilitres: 'Biberon',
    sleep: 'Sommeil',
    nappies: (total: number): string => (total > 1 ? 'Changes' : 'Change'),
  },
  arrival: 'Arrivée',
  departure: 'Départ',
  collectedBy: (name: string) => `Avec ${name}`,
  napUntil: (duration: string, time: string) => `${duration}, jusqu'à ${time}`,
  napWithoutEnd: 'Réveil non noté',
  fever: 'Fièvre',
  givenBy: (name: string) => `par ${name}`,
};
