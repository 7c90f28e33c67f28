import { and, eq } from 'drizzle-orm';
import {
  deleteAllNotifications,
  deleteNotification,
  followChanges,
  getNotificationStats,
  getUnreadCount,
  listNotifications,
  markAllRead,
  markRead,
  markUnread,
} from '#contract/features/identity/notifications/endpoints.ts';
import { signedIn, type Policy } from '#server/access/policy.ts';
import type { Feature } from '#server/platform/feature.ts';
import { route } from '#server/platform/http/route.ts';
import { streamChanges } from '#server/platform/live/stream.ts';
import { inEachCenter } from '#server/platform/scope.ts';
import { discardOld, readAll, removeAll, removeOne, setReadAt } from './commands.ts';
import { eraseFromNotifications } from './erasure.ts';
import { notificationMail } from './mail.ts';
import { countUnread, findPage, findStats, isOwn } from './queries.ts';
import { notificationsSheets } from './sheets.ts';
import { notifications } from './tables.ts';

const recipient: Policy<{ id: string }> = {
  ...signedIn,
  reaches: async (caller, { id }) =>
    (await caller.tx.$count(notifications, and(isOwn(caller), eq(notifications.id, id)))) > 0,
};

export const notificationsFeature: Feature = {
  name: 'notifications',
  routes: [
    route(listNotifications, { allow: signedIn, handle: findPage }),
    route(getNotificationStats, { allow: signedIn, handle: findStats }),
    route(getUnreadCount, { allow: signedIn, handle: countUnread }),
    route(followChanges, {
      allow: signedIn,
      handle:
        (_caller, { seconds }) =>
        (exchange) =>
          streamChanges(exchange, seconds, countUnread),
    }),
    route(markRead, {
      allow: recipient,
      evenExpired: true,
      audit: 'notification.read',
      handle: (caller, { id }) => setReadAt(caller, id, caller.now),
    }),
    route(markUnread, {
      allow: recipient,
      audit: 'notification.unread',
      handle: (caller, { id }) => setReadAt(caller, id, null),
    }),
    route(markAllRead, {
      allow: signedIn,
      evenExpired: true,
      audit: 'notification.read_all',
      handle: readAll,
    }),
    route(deleteNotification, { allow: recipient, audit: 'notification.delete', handle: removeOne }),
    route(deleteAllNotifications, { allow: signedIn, audit: 'notification.delete_all', handle: removeAll }),
  ],
  jobs: [notificationMail.job],
  schedules: [
    { name: 'notifications.tidy', cron: '41 2 * * *', run: (services) => inEachCenter(services, discardOld) },
  ],
  sheets: notificationsSheets,
  erases: eraseFromNotifications,
};
