import type { Feature } from '#server/platform/feature.ts';

export const exportFeature: Feature = { name: 'export', routes: [] };
