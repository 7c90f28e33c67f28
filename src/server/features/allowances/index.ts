import type { Feature } from '#server/platform/feature.ts';

export const allowancesFeature: Feature = { name: 'allowances', routes: [] };
