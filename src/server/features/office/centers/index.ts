import { route } from '#server/platform/http/route.ts';
import { prepareOverview } from './overview.ts';
import { openCenter } from './opening.ts';
import { managers, signedIn } from '#server/access/policy.ts';
import * as api from '#contract/features/office/centers/endpoints.ts';
import type { Feature } from '#server/platform/feature.ts';

/** For someone who runs several centres. */
export const ownCentersFeature: Feature = {
  name: 'centers',
  routes: [
    route(api.openCenter, {
      allow: managers.center,
      evenExpired: true,
      audit: 'center.open',
      subject: () => '',
      handle: openCenter,
    }),
    route(api.getOverview, { allow: signedIn, handle: prepareOverview }),
  ],
};
