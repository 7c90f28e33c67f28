import { messagesPath } from '#contract/features/identity/notifications/rules.ts';

export const reaches = ['center', 'sections', 'families'] as const;

/** Nothing, "I have read this", or "coming or not". */
export const askings = ['nothing', 'confirmation', 'attendance'] as const;
type Asking = (typeof askings)[number];

export const replies = ['confirmed', 'coming', 'not_coming'] as const;
export type Reply = (typeof replies)[number];

export const repliesTo: Record<Asking, Reply[]> = {
  nothing: [],
  confirmation: ['confirmed'],
  attendance: ['coming', 'not_coming'],
};

/** Whether a guardian who can sign in has still to read the announcement, or to answer what it asks. */
export function isAwaited(
  { hasAccess, readAt, reply }: { hasAccess: boolean; readAt: string | null; reply: Reply | null },
  asks: Asking,
): boolean {
  return hasAccess && !(asks === 'nothing' ? readAt : reply);
}

export const announcementsPerPage = 20;
export const hoursBetweenReminders = 12;

export const announcementPath = (id: string) => `${messagesPath}/announcements?open=${id}`;
