import type { Feature } from '#server/platform/feature.ts';

export const reportsFeature: Feature = { name: 'reports', routes: [] };
