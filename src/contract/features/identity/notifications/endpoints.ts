import { z } from 'zod';
import { endpoint } from '#contract/endpoint.ts';
import { longestStreamSeconds } from '#contract/live.ts';
import { notificationTypes } from './rules.ts';

export const Notification = z.object({
  id: z.string(),
  title: z.string(),
  body: z.string(),
  read: z.boolean(),
  createdAt: z.string(),
  link: z.string().describe('The page of its subject, from the site’s root'),
  data: z.object({ type: z.enum(notificationTypes), tags: z.array(z.string()) }),
});

export type Notification = z.output<typeof Notification>;

export const listNotifications = endpoint('GET /api/notifications', {
  summary: 'The caller’s notifications, newest first, in the language of the request',
  query: z.object({ page: z.coerce.number<number>().int().min(1).max(100_000).default(1) }),
  answer: z.object({
    items: z.array(Notification),
    page: z.number(),
    pageCount: z.number().describe('At least 1'),
    total: z.number(),
    now: z.string().describe('The server’s time, to tell ages by'),
  }),
});

export const getNotificationStats = endpoint('GET /api/notifications/stats', {
  summary: 'How many are unread, and how many came today and since Monday in the centre’s time zone',
  answer: z.object({ unread: z.number(), today: z.number(), week: z.number() }),
});

export const getUnreadCount = endpoint('GET /api/notifications/unread-count', {
  summary: 'How many notifications are unread',
  answer: z.object({
    unread: z.number(),
    messages: z
      .number()
      .optional()
      .describe('Those of them that tell of a conversation or an announcement, if any'),
    accountId: z.string().describe('Whose count it is'),
  }),
});

export const markRead = endpoint('PUT /api/notifications/{id}/read', {
  summary: 'Mark a notification as read',
});

export const markUnread = endpoint('PUT /api/notifications/{id}/unread', {
  summary: 'Mark a notification as unread',
});

export const markAllRead = endpoint('PUT /api/notifications/mark-all-read', {
  summary: 'Mark every notification as read',
  answer: z.object({ ids: z.array(z.string()).describe('Those that were unread') }),
});

export const deleteNotification = endpoint('DELETE /api/notifications/{id}', {
  summary: 'Delete a notification',
});

export const deleteAllNotifications = endpoint('DELETE /api/notifications', {
  summary: 'Delete all of the caller’s notifications',
});

export const followChanges = endpoint('GET /api/live', {
  summary:
    'Server-sent events: `change` lists `{ topic, childId }`, and `unread` is the caller’s unread count',
  query: z.object({
    seconds: z.coerce
      .number<number>()
      .int()
      .min(0)
      .max(longestStreamSeconds)
      .default(longestStreamSeconds)
      .describe('How long the stream stays open'),
  }),
  file: 'text/event-stream',
});
