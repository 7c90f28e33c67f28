import type { Feature } from '#server/platform/feature.ts';

export const childDayFeature: Feature = { name: 'child-day', routes: [] };
