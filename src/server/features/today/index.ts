import type { Feature } from '#server/platform/feature.ts';

export const todayFeature: Feature = { name: 'today', routes: [] };
