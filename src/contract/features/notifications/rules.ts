export const notificationTypes = ['activity', 'message', 'reminder', 'report', 'system'] as const;
export type NotificationType = (typeof notificationTypes)[number];
