import type fr from './fr.ts';

export default {
  title: 'Notifications',
  subtitle: 'The news that concerns you.',
  sinceLastVisit: (count) => `${count} new since your last visit.`,
  stats: { unread: 'Unread', today: 'Today', week: 'This week' },
  types: {
    activity: 'Activity',
    message: 'Message',
    reminder: 'Reminder',
    report: 'Report',
    system: 'Information',
  },
  age: {
    now: () => 'Just now',
    minutes: (count) => `${count} min ago`,
    hours: (count) => `${count} h ago`,
    days: (count) => `${count} d ago`,
  },
  isNew: 'New',
  isUnread: 'Unread',
  markRead: 'Mark as read',
  markUnread: 'Mark as unread',
  markAllRead: 'Mark all as read',
  allRead: 'All marked as read.',
  deleteOne: { title: 'Delete this notification?', done: 'Notification deleted.' },
  deleteAll: {
    action: 'Delete all',
    title: 'Delete all notifications?',
    text: 'They will leave this list. The reports, plannings and invoices that they are about are kept.',
    done: 'Notifications deleted.',
  },
  deleteFailed: 'Deletion failed.',
  empty: {
    title: 'No notifications',
    text: 'Planning changes, reports and reminders that concern you will arrive here.',
    action: 'Set up my notifications',
  },
} satisfies typeof fr;
