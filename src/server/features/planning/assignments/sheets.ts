import { isGuardian } from '#server/access/relationships.ts';
import { is, partOf, sheetOf, type Sheets } from '#server/platform/sheets.ts';
import { assignments, shelvedDays } from './tables.ts';

export const assignmentsSheets: Sheets = {
  center: [
    sheetOf(assignments, 'Planning', 'Planning'),
    sheetOf(
      shelvedDays,
      'Planning après la sortie',
      'Planning after the exit',
      'hasOwnNanny',
      'reservedHours',
    ),
  ],
  headings: { isPlanned: ['Prévu', 'Planned'] },
  own: (caller) => [
    partOf(assignments, ['Mon planning', 'My planning'], is(assignments.nannyId, caller.actor.nannyId), [
      'date',
      'hours',
    ]),
    partOf(
      assignments,
      ['Planning des enfants', 'Children’s planning'],
      isGuardian(caller, assignments.childId),
      ['childId', 'date', 'hours'],
    ),
    partOf(
      shelvedDays,
      ['Planning après la sortie', 'Planning after the exit'],
      isGuardian(caller, shelvedDays.childId),
      ['childId', 'date', 'isPlanned', 'hours'],
    ),
  ],
};
