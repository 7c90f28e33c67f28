import { messagesPath } from '#contract/features/identity/notifications/rules.ts';

export const reaches = ['center', 'sections', 'families'] as const;

/** Nothing, "I have read this", or "coming or not". */
export const askings = ['nothing', 'confirmation', 'attendance'] as const;

export const replies = ['confirmed', 'coming', 'not_coming'] as const;
export type Reply = (typeof replies)[number];

export const repliesTo: Record<(typeof askings)[number], Reply[]> = {
  nothing: [],
  confirmation: ['confirmed'],
  attendance: ['coming', 'not_coming'],
};

export const announcementsPerPage = 20;
export const hoursBetweenReminders = 12;

export const announcementPath = (id: string) => `${messagesPath}/announcements?open=${id}`;
