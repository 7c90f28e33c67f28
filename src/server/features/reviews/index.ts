import type { Feature } from '#server/platform/feature.ts';

export const reviewsFeature: Feature = { name: 'reviews', routes: [] };
