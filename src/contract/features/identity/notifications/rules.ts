export const notificationTypes = ['activity', 'message', 'reminder', 'report', 'system'] as const;
export type NotificationType = (typeof notificationTypes)[number];

export const notificationPageSize = 20;
/** Read or not, a notification is discarded after this many days. */
export const notificationLifetimeDays = 180;
