import * as api from '#contract/features/people/nannies/endpoints.ts';
import { admins, onNanny } from '#server/access/policy.ts';
import { adminOnly, knowsNanny, managesNanny } from '#server/access/rules.ts';
import { changesOnlySignIn, prepareCredentials } from '#server/features/identity/accounts/credentials.ts';
import { hashIfGiven } from '#server/features/identity/accounts/passwords.ts';
import { payCotisation } from '#server/features/money/cotisations/commands.ts';
import { addNanny, changeNanny } from '#server/features/people/nannies/commands.ts';
import type { Feature } from '#server/platform/feature.ts';
import { route } from '#server/platform/http/route.ts';
import { describeCotisation, describeNanny, findNannies } from './nanny-queries.ts';

export const nanniesFeature: Feature = {
  name: 'nannies',
  routes: [
    route(api.listNannies, { allow: knowsNanny, handle: findNannies }),
    route(api.getNanny, {
      allow: onNanny(knowsNanny),
      handle: (caller, { id }) => describeNanny(caller, id),
    }),

    route(api.createNanny, {
      allow: admins,
      audit: 'nanny.create',
      prepare: ({ password }) => hashIfGiven(password),
      handle: async (caller, input, passwordHash) =>
        describeNanny(caller, await addNanny(caller, input, passwordHash)),
    }),

    route(api.updateNanny, {
      allow: onNanny(managesNanny),
      audit: 'nanny.update',
      current: (caller, { id }) => describeNanny(caller, id),
      evenExpired: changesOnlySignIn,
      prepare: prepareCredentials,
      async handle(caller, input, credentials) {
        await changeNanny(caller, input, credentials);
        return describeNanny(caller, input.id);
      },
    }),

    route(api.getNannyCotisation, {
      allow: onNanny(managesNanny),
      handle: (caller, { id }) => describeCotisation(caller, id),
    }),

    route(api.payNannyCotisation, {
      allow: onNanny(adminOnly),
      audit: 'nanny.pay_cotisation',
      async handle(caller, { id, amount }) {
        await payCotisation(caller, 'nanny', id, amount);
        return describeCotisation(caller, id);
      },
    }),
  ],
};
