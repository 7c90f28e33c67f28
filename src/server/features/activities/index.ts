import type { Feature } from '#server/platform/feature.ts';

export const activitiesFeature: Feature = { name: 'activities', routes: [] };
