import * as api from '#contract/features/office/profile/endpoints.ts';
import { signedIn } from '#server/access/policy.ts';
import { changesOnlySignIn, describeMe, prepareCredentials } from '#server/features/identity/index.ts';
import type { Feature } from '#server/platform/feature.ts';
import type { Exchange } from '#server/platform/http/exchange.ts';
import { route } from '#server/platform/http/route.ts';
import { inEachCenter } from '#server/platform/scope.ts';
import { changeProfile } from './commands.ts';
import { deleteOwnAccount, removeRolelessAccounts } from './removal.ts';

/** What people do to their own account. It reaches into parents and nannies, so it sits above them. */
export const profileFeature: Feature = {
  name: 'profile',
  routes: [
    route(api.updateMe, {
      allow: signedIn,
      evenExpired: (caller, { notifyByEmail: _choice, ...rest }) => changesOnlySignIn(caller, rest),
      audit: 'account.update',
      prepare: prepareCredentials,
      current: (caller) => describeMe(caller, caller.actor.accountId),
      async handle(caller, input, credentials) {
        await changeProfile(caller, input, credentials);
        return describeMe(caller, caller.actor.accountId);
      },
    }),

    route(api.deleteMe, {
      allow: signedIn,
      evenExpired: true,
      audit: 'account.delete',
      async handle(caller) {
        await deleteOwnAccount(caller);
        return (exchange: Exchange) => exchange.dropSession();
      },
    }),
  ],
  schedules: [
    {
      name: 'profile.free_addresses',
      cron: '41 2 * * *',
      run: (services) => inEachCenter(services, removeRolelessAccounts),
    },
  ],
};
