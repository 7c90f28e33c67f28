import type { Feature } from '#server/platform/feature.ts';

export const calendarLinksFeature: Feature = { name: 'calendar-links', routes: [] };
