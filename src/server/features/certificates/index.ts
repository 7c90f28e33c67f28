import type { Feature } from '#server/platform/feature.ts';

export const certificatesFeature: Feature = { name: 'certificates', routes: [] };
