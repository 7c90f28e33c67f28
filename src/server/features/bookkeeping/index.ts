import type { Feature } from '#server/platform/feature.ts';

export const bookkeepingFeature: Feature = { name: 'bookkeeping', routes: [] };
