export const notificationTypes = ['activity', 'message', 'reminder', 'report', 'system'] as const;
export type NotificationType = (typeof notificationTypes)[number];

export const notificationPageSize = 20;
/** Read or not, a notification is discarded after this many days. */
export const notificationLifetimeDays = 180;

/** The notifications of the pages under it are counted apart, for its entry in the menu. */
export const messagesPath = '/messages';
