import type { Feature } from '#server/platform/feature.ts';

export const prescriptionsFeature: Feature = { name: 'prescriptions', routes: [] };
