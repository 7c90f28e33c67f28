import { sql } from 'drizzle-orm';
import { hasAuthority } from '#server/access/relationships.ts';
import { is, partOf, sheetOf, type Sheets } from '#server/platform/sheets.ts';
import { shifts, walkers } from './tables.ts';

export const staffingSheets: Sheets = {
  center: [
    sheetOf(shifts, 'Présences du personnel', 'Staff shifts'),
    sheetOf(walkers, 'Enfants qui marchent', 'Children who walk'),
  ],
  own: (caller) => [
    partOf(
      shifts,
      ['Mes présences', 'My shifts'],
      sql`(${is(shifts.nannyId, caller.actor.nannyId)} or ${is(shifts.accountId, caller.actor.accountId)})`,
      ['date', 'arrivedAt', 'leftAt', 'withChildren'],
    ),
    partOf(walkers, ['Marche', 'Walking'], hasAuthority(caller, walkers.childId), ['childId', 'walks']),
  ],
  headings: {
    correctedBy: ['Corrigé par', 'Corrected by'],
    walks: ['Marche', 'Walks'],
    withChildren: ['Auprès des enfants', 'With the children'],
  },
};
