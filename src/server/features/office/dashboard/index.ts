import * as api from '#contract/features/office/dashboard/endpoints.ts';
import { ownCenter, signedIn } from '#server/access/policy.ts';
import type { Feature } from '#server/platform/feature.ts';
import { route } from '#server/platform/http/route.ts';
import { describeDashboard, findBirthdays } from './queries.ts';

export const dashboardFeature: Feature = {
  name: 'dashboard',
  routes: [
    route(api.getDashboard, { allow: signedIn, handle: describeDashboard }),

    route(api.listBirthdays, {
      allow: ownCenter,
      handle: async (caller) => ({ birthdays: await findBirthdays(caller) }),
    }),
  ],
};
