import type { Feature } from '#server/platform/feature.ts';

export const pushFeature: Feature = { name: 'push', routes: [] };
