import { getPublicStats } from '#contract/features/hosting/site/endpoints.ts';
import type { Feature } from '#server/platform/feature.ts';
import { anyone, publicRoute } from '#server/platform/http/route.ts';
import { findPublicStats } from './queries.ts';

export const siteFeature: Feature = {
  name: 'site',
  routes: [
    publicRoute(getPublicStats, { allow: anyone, handle: ({ services }) => findPublicStats(services) }),
  ],
};
