import type { Feature } from '#server/platform/feature.ts';

export const feedFeature: Feature = { name: 'feed', routes: [] };
