import type { Feature } from '#server/platform/feature.ts';

export const emailLogFeature: Feature = { name: 'email-log', routes: [] };
