import { isGuardian } from '#server/access/relationships.ts';
import { is, partOf, sheetOf, type Sheets } from '#server/platform/sheets.ts';
import { assignments } from './tables.ts';

export const assignmentsSheets: Sheets = {
  center: [sheetOf(assignments, 'Planning', 'Planning')],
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
  ],
};
