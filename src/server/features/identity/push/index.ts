import {
  associateSubscription,
  deleteMySubscriptions,
  deleteSubscription,
  getPushKey,
  listSubscriptions,
  saveSubscription,
} from '#contract/features/identity/push/endpoints.ts';
import { signedIn, type Policy } from '#server/access/policy.ts';
import type { Feature } from '#server/platform/feature.ts';
import { route } from '#server/platform/http/route.ts';
import { vapidKeys } from '#server/platform/push/keys.ts';
import { associate, forget, subscribe } from './commands.ts';
import { pushJob } from './delivery.ts';
import { findOwn } from './queries.ts';

const holder: Policy<{ id: string }> = {
  ...signedIn,
  reaches: async (caller, { id }) => (await findOwn(caller)).some((own) => own.id === id),
};

export const pushFeature: Feature = {
  name: 'push',
  routes: [
    route(getPushKey, {
      allow: signedIn,
      handle: async ({ tx }) => ({ publicKey: (await vapidKeys(tx)).publicKey }),
    }),
    route(listSubscriptions, {
      allow: signedIn,
      handle: async (caller) => ({ subscriptions: await findOwn(caller) }),
    }),
    route(saveSubscription, {
      allow: signedIn,
      evenExpired: true,
      audit: 'push.subscribe',
      handle: (caller, { subscription }) => subscribe(caller, subscription),
    }),
    route(associateSubscription, {
      allow: signedIn,
      evenExpired: true,
      audit: 'push.subscribe',
      handle: (caller, { subscription }) => associate(caller, subscription),
    }),
    route(deleteSubscription, {
      allow: holder,
      evenExpired: true,
      audit: 'push.unsubscribe',
      handle: (caller, { id }) => forget(caller, [{ id }]),
    }),
    route(deleteMySubscriptions, {
      allow: signedIn,
      evenExpired: true,
      audit: 'push.unsubscribe',
      handle: async (caller) => forget(caller, await findOwn(caller)),
    }),
  ],
  jobs: [pushJob],
  start: ({ database }) => database.inDirectory(vapidKeys),
};
