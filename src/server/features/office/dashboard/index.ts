import * as api from '#contract/features/office/dashboard/endpoints.ts';
import { ownCenter, signedIn } from '#server/access/policy.ts';
import { findTodo } from '#server/features/office/todo/index.ts';
import type { Feature } from '#server/platform/feature.ts';
import { route } from '#server/platform/http/route.ts';
import { describeDashboard, findBirthdays } from './queries.ts';

export const dashboardFeature: Feature = {
  name: 'dashboard',
  routes: [
    route(api.getDashboard, {
      allow: signedIn,
      handle: async (caller, { todo }) => ({
        ...(await describeDashboard(caller)),
        todo: todo ? await findTodo(caller) : undefined,
      }),
    }),

    route(api.listBirthdays, {
      allow: ownCenter,
      handle: async (caller) => ({ birthdays: await findBirthdays(caller) }),
    }),
  ],
};
