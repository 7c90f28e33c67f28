import type { Feature } from '#server/platform/feature.ts';

export const staffingFeature: Feature = { name: 'staffing', routes: [] };
