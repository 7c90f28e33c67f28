import { leaveNames, qualificationNames } from '#contract/features/people/nannies/wording.ts';
import { leaveKinds, qualifications } from '#contract/features/people/nannies/rules.ts';
import { homeColumns, is, partOf, sheetOf, type Sheets } from '#server/platform/sheets.ts';
import { nannies, staffLeave } from './tables.ts';

export const nanniesSheets: Sheets = {
  center: [sheetOf(nannies, 'Nounous', 'Nannies'), sheetOf(staffLeave, 'Congés du personnel', 'Staff leave')],
  own: (caller) => [
    partOf(staffLeave, ['Mes congés', 'My leave'], is(staffLeave.nannyId, caller.actor.nannyId), [
      'kind',
      'firstDay',
      'lastDay',
      'status',
    ]),
    partOf(
      nannies,
      ['Ma fiche de nounou', 'My record as a nanny'],
      is(nannies.accountId, caller.actor.accountId),
      [
        'name',
        'contact',
        ...homeColumns,
        'role',
        'qualification',
        'countsWithChildren',
        'workTerms',
        'experience',
        'specializations',
        'createdAt',
      ],
    ),
  ],
  headings: {
    qualification: ['Qualification', 'Qualification'],
    countsWithChildren: ['Compte auprès des enfants', 'Counts with the children'],
    workTerms: ['Heures et indisponibilités', 'Hours, and when she cannot work'],
    status: ['État', 'Status'],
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
    ...Object.fromEntries(
      qualifications.map((it) => [it, [qualificationNames.fr[it], qualificationNames.en[it]]]),
    ),
    ...Object.fromEntries(leaveKinds.map((it) => [it, [leaveNames.fr[it], leaveNames.en[it]]])),
    asked: ['Demandé', 'Asked for'],
    accepted: ['Accepté', 'Accepted'],
    declined: ['Refusé', 'Declined'],
  },
};
