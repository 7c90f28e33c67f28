import type { Feature } from '#server/platform/feature.ts';

export const erasureFeature: Feature = { name: 'erasure', routes: [] };
