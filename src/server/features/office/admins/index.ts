import * as api from '#contract/features/office/admins/endpoints.ts';
import { admins } from '#server/access/policy.ts';
import { adminRemoval } from '#server/features/identity/accounts/admin-role.ts';
import type { Feature } from '#server/platform/feature.ts';
import { route } from '#server/platform/http/route.ts';
import { addAdmin, demote, promote } from './commands.ts';
import { describeUser, findUsers } from './queries.ts';

export const adminsFeature: Feature = {
  name: 'admins',
  routes: [
    route(api.listUsers, { allow: admins, handle: (caller) => findUsers(caller) }),

    route(api.inviteAdmin, {
      allow: admins,
      audit: 'admin.invite',
      handle: async (caller, input) => describeUser(caller, await addAdmin(caller, input)),
    }),

    route(api.promoteAdmin, {
      allow: admins,
      audit: 'admin.promote',
      async handle(caller, { id }) {
        await promote(caller, id);
        return describeUser(caller, id);
      },
    }),

    route(api.removeAdmin, {
      allow: admins,
      evenExpired: true,
      audit: adminRemoval,
      handle: (caller, { id }) => demote(caller, id),
    }),
  ],
};
