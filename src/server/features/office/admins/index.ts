import * as api from '#contract/features/office/admins/endpoints.ts';
import { managers } from '#server/access/policy.ts';
import { addAdmin, demoteAdmin, promoteToAdmin, adminRemoval } from '#server/features/identity/index.ts';
import { removeAccount } from '#server/features/office/profile/removal.ts';
import type { Feature } from '#server/platform/feature.ts';
import { route } from '#server/platform/http/route.ts';
import { describeUser, findUsers } from './queries.ts';

export const adminsFeature: Feature = {
  name: 'admins',
  routes: [
    route(api.listUsers, { allow: managers.center, handle: (caller) => findUsers(caller) }),

    route(api.inviteAdmin, {
      allow: managers.center,
      audit: 'admin.invite',
      handle: async (caller, input) => describeUser(caller, await addAdmin(caller, input)),
    }),

    route(api.promoteAdmin, {
      allow: managers.center,
      audit: 'admin.promote',
      async handle(caller, { id, role }) {
        await promoteToAdmin(caller, id, role);
        return describeUser(caller, id);
      },
    }),

    route(api.removeAdmin, {
      allow: managers.center,
      evenExpired: true,
      audit: adminRemoval,
      async handle(caller, { id }) {
        const account = await demoteAdmin(caller, id);
        if (!account.nannyId && !account.parentId) await removeAccount(caller, account);
      },
    }),
  ],
};
