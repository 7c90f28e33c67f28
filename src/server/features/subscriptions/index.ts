import type { Feature } from '#server/platform/feature.ts';

export const subscriptionsFeature: Feature = { name: 'subscriptions', routes: [] };
