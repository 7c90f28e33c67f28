import { sql } from 'drizzle-orm';
import { partOf, sheetOf, type Sheets } from '#server/platform/sheets.ts';
import { activities, activityNannies } from './tables.ts';

export const activitiesSheets: Sheets = {
  center: [
    sheetOf(activities, 'Activités', 'Activities'),
    sheetOf(activityNannies, 'Nounous des activités', 'Nannies of each activity'),
  ],
  own: (caller) => [
    partOf(
      activities,
      ['Mes activités', 'My activities'],
      sql`${activities.id} in (select activity_id from ${activityNannies} where nanny_id = ${caller.actor.nannyId}::uuid)`,
      ['date', 'startTime', 'endTime', 'name'],
    ),
  ],
  headings: {
    activityId: ['Activité', 'Activity'],
    comment: ['Commentaire', 'Comment'],
    endTime: ['Fin', 'End'],
    startTime: ['Début', 'Start'],
  },
};
