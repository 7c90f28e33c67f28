import type { Feature } from '#server/platform/feature.ts';

export const dailyLogFeature: Feature = { name: 'daily-log', routes: [] };
