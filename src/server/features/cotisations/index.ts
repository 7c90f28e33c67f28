import type { Feature } from '#server/platform/feature.ts';

export const cotisationsFeature: Feature = { name: 'cotisations', routes: [] };
