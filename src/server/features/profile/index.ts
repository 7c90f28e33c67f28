import type { Feature } from '#server/platform/feature.ts';

export const profileFeature: Feature = { name: 'profile', routes: [] };
