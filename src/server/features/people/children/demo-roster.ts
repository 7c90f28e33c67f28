import type { Input } from '#contract/endpoint.ts';
import type { Sex } from '#contract/features/people/children/rules.ts';
import type { createNanny } from '#contract/features/people/nannies/endpoints.ts';

/* Everyone here is invented. The phone numbers are in a range reserved for fiction. */

export const director = 'Claire Fontaine';

export const team = [
  {
    name: 'Hélène Roux',
    role: 'Nounou_Senior',
    experience: 12,
    specializations: ['Éveil musical', 'Langue des signes'],
  },
  {
    name: 'Inès Morel',
    role: 'Responsable',
    experience: 7,
    specializations: ['Motricité libre', 'Premiers secours'],
  },
  { name: 'Karim Haddad', role: 'Autre', experience: 2, specializations: ['Jardinage'] },
  { name: 'Lucie Perrin', role: 'Remplacante', experience: 1, availability: 'En_congé' },
] satisfies Input<typeof createNanny>[];

interface DemoChild {
  name: string;
  sexe: Sex;
  ageInMonths: number;
  /** An index in `team`. */
  nanny: number;
  /** 1 for Monday. */
  weekdays: number[];
  allergies?: string;
}

interface DemoFamily {
  /** Name, street, and share of the bill. */
  guardians: [string, string, number][];
  children: DemoChild[];
}

const allWeek = [1, 2, 3, 4, 5];

/** The first guardian of the first family is the demo's parent, and the first of the team its nanny. */
export const families: DemoFamily[] = [
  {
    guardians: [
      ['Anaïs Lefèvre', '14 rue des Mimosas', 50],
      ["Moussa N'Diaye", '3 allée des Cigales', 50],
    ],
    children: [
      {
        name: 'Zoé Lefèvre',
        sexe: 'feminin',
        ageInMonths: 31,
        nanny: 0,
        weekdays: allWeek,
        allergies: 'Arachide, œuf',
      },
      { name: 'Noé Lefèvre', sexe: 'masculin', ageInMonths: 10, nanny: 0, weekdays: [1, 2, 4] },
    ],
  },
  {
    guardians: [
      ['Gaëtan Le Gall', '27 boulevard des Pins', 100],
      ['Morgane Le Gall', '27 boulevard des Pins', 0],
    ],
    children: [
      { name: 'Maëlys Le Gall', sexe: 'feminin', ageInMonths: 21, nanny: 1, weekdays: [1, 2, 4, 5] },
    ],
  },
  {
    guardians: [['Sofia Benali', '8 traverse du Figuier', 100]],
    children: [
      {
        name: 'Ilyès Benali',
        sexe: 'masculin',
        ageInMonths: 8,
        nanny: 1,
        weekdays: allWeek,
        allergies: 'Protéines de lait',
      },
    ],
  },
  {
    guardians: [['Cécile Dubœuf', '52 rue du Vieux-Moulin', 100]],
    children: [{ name: 'Jean-Éloi Dubœuf', sexe: 'masculin', ageInMonths: 36, nanny: 2, weekdays: [3, 5] }],
  },
  {
    guardians: [
      ['Linh Nguyễn', '5 place des Amandiers', 100],
      ['Thomas Garnier', '5 place des Amandiers', 0],
    ],
    children: [
      { name: 'Éloïse Garnier', sexe: 'feminin', ageInMonths: 27, nanny: 0, weekdays: [1, 2, 3, 4] },
      { name: 'David Garnier', sexe: 'masculin', ageInMonths: 27, nanny: 0, weekdays: [1, 2, 3, 4] },
    ],
  },
  {
    guardians: [['Yasmine Mansour', '19 chemin des Lavandes', 100]],
    children: [
      { name: 'Farid Mansour', sexe: 'masculin', ageInMonths: 17, nanny: 2, weekdays: [2, 3, 4, 5] },
    ],
  },
  {
    guardians: [
      ['Paul Marchetti', '41 avenue des Oliviers', 70],
      ['Julie Carpentier', '6 impasse du Phare', 30],
    ],
    children: [{ name: 'Léonie Marchetti', sexe: 'feminin', ageInMonths: 14, nanny: 1, weekdays: [1, 3, 5] }],
  },
  {
    guardians: [['Awa Traoré', '11 rue de la Fontaine-Bleue', 100]],
    children: [{ name: 'Aminata Traoré', sexe: 'feminin', ageInMonths: 40, nanny: 2, weekdays: [1, 2, 4] }],
  },
];
