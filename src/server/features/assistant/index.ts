import type { Feature } from '#server/platform/feature.ts';

export const assistantFeature: Feature = { name: 'assistant', routes: [] };
