import * as api from '#contract/features/admins/endpoints.ts';
import { admins } from '#server/access/policy.ts';
import type { Feature } from '#server/platform/feature.ts';
import { route } from '#server/platform/http/route.ts';
import { findUsers } from './queries.ts';

export const adminsFeature: Feature = {
  name: 'admins',
  routes: [route(api.listUsers, { allow: admins, handle: (caller) => findUsers(caller) })],
};
