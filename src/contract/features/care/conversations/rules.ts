import { messagesPath } from '#contract/features/identity/notifications/rules.ts';

export const audiences = ['direction', 'team', 'staff'] as const;
export type Audience = (typeof audiences)[number];

export const messagesPerPage = 30;

export const conversationPath = (id: string) => `${messagesPath}?with=${id}`;
