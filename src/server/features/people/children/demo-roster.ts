import type { Input } from '#contract/endpoint.ts';
import type { Sex } from '#contract/features/people/children/rules.ts';
import type { createNanny } from '#contract/features/people/nannies/endpoints.ts';
import type { Span } from '#contract/hours.ts';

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
  {
    name: 'Mariam Diallo',
    role: 'Nounou_Senior',
    experience: 15,
    specializations: ['Portage', 'Massage bébé'],
  },
  { name: 'Chloé Barbier', role: 'Autre', experience: 4, specializations: ['Contes'] },
  { name: 'Nadège Fournier', role: 'Autre', experience: 9 },
  { name: 'Théo Lambert', role: 'Autre', experience: 3, specializations: ['Arts plastiques'] },
] satisfies Input<typeof createNanny>[];

interface DemoChild {
  name: string;
  sexe: Sex;
  ageInMonths: number;
  /** An index in `team`. Without one, the child has only their section's staff. */
  nanny?: number;
  /** Of a contract on the PSU scale. */
  hours?: Span;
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

/** Child, sex, age in months, weekdays, arrival, departure, and their parent's first name. */
const onContract: [string, Sex, number, string, string, string, string][] = [
  ['Alba Moreau', 'feminin', 7, '12345', '08:00', '17:30', 'Pauline'],
  ['Sacha Petit', 'masculin', 9, '1245', '08:30', '18:00', 'Romain'],
  ['Nour Chevalier', 'feminin', 11, '234', '07:30', '16:30', 'Leïla'],
  ['Marius Blanc', 'masculin', 12, '1235', '09:00', '18:30', 'Camille'],
  ['Iris Faure', 'feminin', 8, '245', '08:30', '17:30', 'Élodie'],
  ['Gabin Rousseau', 'masculin', 16, '12345', '07:30', '17:00', 'Mathieu'],
  ['Lina Bouzid', 'feminin', 18, '1245', '08:30', '18:00', 'Samira'],
  ['Côme Mercier', 'masculin', 19, '135', '09:00', '17:30', 'Agathe'],
  ['Romy Da Silva', 'feminin', 20, '12345', '08:00', '18:00', 'Tiago'],
  ['Isaac Cohen', 'masculin', 22, '1234', '08:30', '17:30', 'Judith'],
  ['Jade Lemoine', 'feminin', 23, '245', '08:00', '13:00', 'Aurélie'],
  ['Timéo Giraud', 'masculin', 17, '124', '08:30', '18:30', 'Sandra'],
  ['Maya Sow', 'feminin', 26, '12345', '07:30', '17:30', 'Khady'],
  ['Augustin Colin', 'masculin', 29, '1245', '08:30', '18:00', 'Bertrand'],
  ['Louna Vidal-Roche', 'feminin', 30, '345', '09:00', '17:30', 'Manon'],
  ['Eliott Kaczmarek', 'masculin', 33, '1235', '08:00', '18:30', 'Anna'],
  ['Suzanne Weber', 'feminin', 34, '145', '08:30', '17:30', 'Florian'],
  ['Yanis Amrani', 'masculin', 28, '2345', '08:00', '18:00', 'Dounia'],
  ['Olivia Brun', 'feminin', 15, '35', '08:30', '17:30', 'Charlotte'],
  ['Malo Kerjean', 'masculin', 6, '13', '09:00', '17:30', 'Gwenn'],
];

const streets = ['rue des Calanques', 'avenue du Mistral', 'chemin des Restanques', 'rue du Romarin'];

const contractFamilies = onContract.map(
  ([name, sexe, ageInMonths, weekdays, start, end, parent], rank): DemoFamily => ({
    guardians: [[name.replace(/\S+/, parent), `${3 + 2 * rank} ${streets[rank % streets.length]}`, 100]],
    children: [{ name, sexe, ageInMonths, weekdays: Array.from(weekdays, Number), hours: { start, end } }],
  }),
);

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
  ...contractFamilies,
  {
    guardians: [['Awa Traoré', '11 rue de la Fontaine-Bleue', 100]],
    children: [{ name: 'Aminata Traoré', sexe: 'feminin', ageInMonths: 40, nanny: 2, weekdays: [1, 2, 4] }],
  },
];
