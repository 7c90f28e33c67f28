import type { Feature } from '#server/platform/feature.ts';
import { demoFeature } from './demo/index.ts';
import { reviewsFeature } from './reviews/index.ts';
import { siteFeature } from './site/index.ts';
import { centerDeletionFeature } from './subscriptions/center-deletion.ts';
import { subscriptionsFeature } from './subscriptions/index.ts';

/* Running an installation for others. Other domains may import this file and the features' `tables.ts`, and nothing else. */

export const hostingFeatures: Feature[] = [
  subscriptionsFeature,
  centerDeletionFeature,
  siteFeature,
  reviewsFeature,
  demoFeature,
];

export { systemFeature } from './system/index.ts';
