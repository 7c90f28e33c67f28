import type { Feature } from '#server/platform/feature.ts';

export const psuFeature: Feature = { name: 'psu', routes: [] };
