import type { Feature } from '#server/platform/feature.ts';

export const consentFeature: Feature = { name: 'consent', routes: [] };
