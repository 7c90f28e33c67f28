import * as api from '#contract/features/hosting/reviews/endpoints.ts';
import { superAdmins } from '#server/access/policy.ts';
import type { Feature } from '#server/platform/feature.ts';
import { anyone, publicRoute, route } from '#server/platform/http/route.ts';
import { removeReview, setApproval, submitReview } from './commands.ts';
import { countPending, findModerationList, findReviews, summariseReviews } from './queries.ts';

/** Anyone can register as an admin, so only super-admins moderate. */
export const reviewsFeature: Feature = {
  name: 'reviews',
  routes: [
    publicRoute(api.listReviews, {
      allow: anyone,
      handle: ({ services }, { limit }) =>
        services.database.inDirectory((tx) => findReviews(tx, 'approved', limit)),
    }),
    publicRoute(api.getReviewSummary, {
      allow: anyone,
      handle: ({ services }) => services.database.inDirectory(summariseReviews),
    }),
    publicRoute(api.createReview, { allow: anyone, handle: submitReview }),

    route(api.listReviewsToModerate, { allow: superAdmins, handle: findModerationList }),
    route(api.countPendingReviews, { allow: superAdmins, handle: countPending }),
    route(api.moderateReview, { allow: superAdmins, audit: 'review.moderate', handle: setApproval }),
    route(api.deleteReview, { allow: superAdmins, audit: 'review.delete', handle: removeReview }),
  ],
};
