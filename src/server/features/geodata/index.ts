import type { Feature } from '#server/platform/feature.ts';

export const geodataFeature: Feature = { name: 'geodata', routes: [] };
