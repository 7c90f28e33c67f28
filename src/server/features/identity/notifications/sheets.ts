import { is, partOf, type Sheets } from '#server/platform/sheets.ts';
import { notifications } from './tables.ts';

export const notificationsSheets: Sheets = {
  own: (caller) => [
    // Without their words, which are about other people.
    partOf(
      notifications,
      ['Mes notifications', 'My notifications'],
      is(notifications.accountId, caller.actor.accountId),
      ['type', 'createdAt', 'readAt'],
    ),
  ],
  choices: {
    activity: ['Activité', 'Activity'],
    message: ['Message', 'Message'],
    reminder: ['Rappel', 'Reminder'],
    report: ['Rapport', 'Report'],
    system: ['Système', 'System'],
  },
};
