import type { Feature } from '#server/platform/feature.ts';

export const closuresFeature: Feature = { name: 'closures', routes: [] };
