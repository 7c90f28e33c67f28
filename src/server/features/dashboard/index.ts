import type { Feature } from '#server/platform/feature.ts';

export const dashboardFeature: Feature = { name: 'dashboard', routes: [] };
