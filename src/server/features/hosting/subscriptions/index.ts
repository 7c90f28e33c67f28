import * as api from '#contract/features/hosting/subscriptions/endpoints.ts';
import { managers, superAdmins } from '#server/access/policy.ts';
import type { Feature } from '#server/platform/feature.ts';
import type { Exchange } from '#server/platform/http/exchange.ts';
import { anyone, publicRoute, route } from '#server/platform/http/route.ts';
import { inEachCenter } from '#server/platform/scope.ts';
import { isStripeSetUp } from '#server/platform/stripe.ts';
import { findCenters, inRealCenter, setPlan } from './centers.ts';
import {
  admitBuyer,
  completeCheckout,
  openPortal,
  receiveEvent,
  startCheckout,
  startCheckoutWithToken,
} from './checkout.ts';
import { describeOffer, describePlan } from './queries.ts';
import { syncJob, syncLater } from './sync.ts';

export const subscriptionsFeature: Feature = {
  name: 'subscriptions',
  routes: [
    publicRoute(api.getOffer, { allow: anyone, handle: describeOffer }),
    route(api.getPlan, { allow: managers.center, handle: describePlan }),

    route(api.createCheckout, {
      allow: managers.center,
      evenExpired: true,
      audit: 'subscription.checkout',
      prepare: async ({ plan }, exchange, asCaller) =>
        startCheckout(exchange, await asCaller((caller) => admitBuyer(caller, caller.actor)), plan),
      handle: (_caller, _input, checkout) => checkout,
    }),
    publicRoute(api.createCheckoutWithToken, { allow: anyone, handle: startCheckoutWithToken }),
    publicRoute(api.completeCheckout, { allow: anyone, handle: completeCheckout }),
    publicRoute(api.receiveWebhook, {
      allow: ({ services }) => isStripeSetUp(services.config),
      handle: receiveEvent,
    }),

    route(api.openPortal, {
      allow: managers.center,
      evenExpired: true,
      audit: 'subscription.open_portal',
      prepare: openPortal,
      handle: (_caller, _input, portal) => portal,
    }),

    // These reach other centres, so their work is done outside the caller's transaction.
    route(api.listCenters, {
      allow: superAdmins,
      handle: (_caller, input) => (exchange: Exchange) => findCenters(exchange.services, input),
    }),
    route(api.getCenterPlan, {
      allow: superAdmins,
      handle: (_caller, input) => (exchange: Exchange) =>
        inRealCenter(exchange.services, input.id, describePlan),
    }),
    route(api.setCenterPlan, {
      allow: superAdmins,
      audit: 'subscription.set',
      current: 'checked in prepare',
      prepare: (input, { services }) => inRealCenter(services, input.id, (scope) => setPlan(scope, input)),
      handle: (_caller, _input, details) => details,
    }),
  ],
  jobs: [syncJob],
  schedules: [
    {
      name: 'subscriptions.catch_up',
      cron: '17 4 * * *',
      run: (services) => inEachCenter(services, syncLater),
    },
  ],
};
