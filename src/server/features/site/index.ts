import type { Feature } from '#server/platform/feature.ts';

export const siteFeature: Feature = { name: 'site', routes: [] };
