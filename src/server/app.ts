import { careFeatures } from '#server/features/care/index.ts';
import { hostingFeatures, systemFeature } from '#server/features/hosting/index.ts';
import { identityFeatures } from '#server/features/identity/index.ts';
import { moneyFeatures } from '#server/features/money/index.ts';
import { officeFeatures } from '#server/features/office/index.ts';
import { peopleFeatures } from '#server/features/people/index.ts';
import { planningFeatures } from '#server/features/planning/index.ts';
import type { Feature } from '#server/platform/feature.ts';

/** In the domains' order: each imports only those before it. */
export const features: Feature[] = [
  ...identityFeatures,
  ...peopleFeatures,
  ...planningFeatures,
  ...careFeatures,
  ...moneyFeatures,
  ...officeFeatures,
  ...hostingFeatures,
  systemFeature(() => features),
];
