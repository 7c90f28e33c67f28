import * as api from '#contract/features/people/parents/endpoints.ts';
import { managers, onParent, staff } from '#server/access/policy.ts';
import { managesParent, readsParent } from '#server/access/rules.ts';
import { changesOnlySignIn, hashIfGiven, prepareCredentials } from '#server/features/identity/index.ts';
import { addParent, changeParent, hasEmail } from '#server/features/people/index.ts';
import type { Feature } from '#server/platform/feature.ts';
import { route } from '#server/platform/http/route.ts';
import { found } from '#server/platform/refusal.ts';
import { describeParent, findParents } from './parent-queries.ts';

export const parentCardsFeature: Feature = {
  name: 'parents',
  routes: [
    route(api.listParents, {
      allow: { admits: (actor) => staff.admits(actor) || actor.managesMoney },
      async handle(caller, { archived }) {
        const parents = await findParents(caller, undefined, { archived });
        return { stats: { parentsCount: parents.length }, parents };
      },
    }),

    route(api.findParentByEmail, {
      allow: readsParent,
      handle: async (caller, { email }) => found((await findParents(caller, hasEmail(email)))[0]),
    }),

    route(api.getParent, {
      allow: onParent(readsParent),
      handle: (caller, { id }) => describeParent(caller, id),
    }),

    route(api.createParent, {
      allow: managers.people,
      audit: 'parent.create',
      prepare: ({ password }) => hashIfGiven(password),
      handle: async (caller, input, passwordHash) =>
        describeParent(caller, await addParent(caller, input, passwordHash)),
    }),

    route(api.updateParent, {
      allow: onParent(managesParent),
      audit: 'parent.update',
      current: (caller, { id }) => describeParent(caller, id),
      evenExpired: changesOnlySignIn,
      prepare: prepareCredentials,
      async handle(caller, input, credentials) {
        await changeParent(caller, input, credentials);
        return describeParent(caller, input.id);
      },
    }),
  ],
};
