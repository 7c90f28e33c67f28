import type { Feature } from '#server/platform/feature.ts';

export const safetyFeature: Feature = { name: 'safety', routes: [] };
