import { homeColumns, is, partOf, sheetOf, type Sheets } from '#server/platform/sheets.ts';
import { nannies } from './tables.ts';

export const nanniesSheets: Sheets = {
  center: [sheetOf(nannies, 'Nounous', 'Nannies')],
  own: (caller) => [
    partOf(
      nannies,
      ['Ma fiche de nounou', 'My record as a nanny'],
      is(nannies.accountId, caller.actor.accountId),
      [
        'name',
        'contact',
        ...homeColumns,
        'role',
        'availability',
        'experience',
        'specializations',
        'createdAt',
      ],
    ),
  ],
  headings: {
    availability: ['Disponibilité', 'Availability'],
    contact: ['Téléphone', 'Phone'],
    experience: ["Années d'expérience", 'Years of experience'],
    role: ['Poste', 'Job title'],
    specializations: ['Spécialités', 'Specialisations'],
  },
  choices: {
    Nounou_Senior: ['Nounou senior', 'Senior nanny'],
    Responsable: ['Responsable', 'Manager'],
    Stagiaire: ['Stagiaire', 'Trainee'],
    Remplacante: ['Remplaçante', 'Substitute'],
    Autre: ['Autre', 'Other'],
    Disponible: ['Disponible', 'Available'],
    En_congé: ['En congé', 'On leave'],
    Maladie: ['Maladie', 'Off sick'],
  },
};
