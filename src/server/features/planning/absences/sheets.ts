import { hasAuthority } from '#server/access/relationships.ts';
import { both, is, partOf, sheetOf, type Sheets } from '#server/platform/sheets.ts';
import { absences, dayNotices } from './tables.ts';

export const absencesSheets: Sheets = {
  center: [
    sheetOf(absences, 'Absences', 'Absences'),
    sheetOf(dayNotices, 'Retards et mots du matin', 'Delays and morning notes'),
  ],
  own: (caller) => [
    partOf(
      absences,
      ['Absences déclarées', 'Absences declared'],
      both(is(absences.authorId, caller.actor.accountId), hasAuthority(caller, absences.childId)),
      ['childId', 'firstDay', 'lastDay', 'note', 'declaredAt'],
    ),
    partOf(
      dayNotices,
      ['Retards et mots du matin', 'Delays and morning notes'],
      both(is(dayNotices.authorId, caller.actor.accountId), hasAuthority(caller, dayNotices.childId)),
      ['childId', 'date', 'kind', 'expectedAt', 'note'],
    ),
    partOf(absences, ['Absences', 'Absences'], hasAuthority(caller, absences.childId), [
      'childId',
      'firstDay',
      'lastDay',
      'reason',
      'excused',
    ]),
  ],
  headings: {
    declaredAt: ['Déclaré le', 'Declared on'],
    excused: ['Non facturée', 'Excused'],
    expectedAt: ['Arrivée prévue', 'Expected at'],
    qualified: ['Motif confirmé', 'Reason confirmed'],
  },
  choices: {
    illness: ['Maladie', 'Illness'],
    certified_illness: ['Maladie avec certificat', 'Illness with a certificate'],
    hospitalisation: ['Hospitalisation', 'Hospitalisation'],
    exclusion: ['Éviction', 'Exclusion'],
    leave: ['Congé', 'Leave'],
    other: ['Autre', 'Other'],
    delay: ['Retard', 'Delay'],
  },
};
