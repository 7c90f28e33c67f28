import type { Feature } from '#server/platform/feature.ts';

export const remindersFeature: Feature = { name: 'reminders', routes: [] };
