import type { Feature } from '#server/platform/feature.ts';

export const contractsFeature: Feature = { name: 'contracts', routes: [] };
