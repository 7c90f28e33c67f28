import { monthOf } from '#contract/days.ts';
import * as api from '#contract/features/people/children/endpoints.ts';
import { managers, onChild, signedIn } from '#server/access/policy.ts';
import { knowsChild, looksAfterChild, readsChild, namesChild } from '#server/access/rules.ts';
import { earlyEndBefore } from '#server/features/money/index.ts';
import type { Feature } from '#server/platform/feature.ts';
import { route } from '#server/platform/http/route.ts';
import { describeBilling, describeChild, describeSaved, findChildren } from './child-cards.ts';
import { changeChildCard, createChildCard, onlyProtects } from './child-edits.ts';

export const childCardsFeature: Feature = {
  name: 'children',
  routes: [
    route(api.listChildren, { allow: namesChild, handle: findChildren }),

    route(api.listOwnChildren, {
      allow: signedIn,
      handle: (caller) => findChildren(caller, { own: true }),
    }),

    route(api.getChild, {
      allow: onChild(knowsChild),
      handle: (caller, { id }) => describeChild(caller, id),
    }),

    route(api.createChild, {
      allow: managers.people,
      audit: 'child.create',
      handle: async (caller, input) => describeSaved(caller, await createChildCard(caller, input)),
    }),

    route(api.updateChild, {
      allow: onChild(looksAfterChild),
      evenExpired: onlyProtects,
      audit: 'child.update',
      current: (caller, { id }) => describeChild(caller, id),
      async handle(caller, input) {
        await changeChildCard(caller, input);
        const child = await describeSaved(caller, input.id);
        const isExitChanged = input.exitDate !== undefined && caller.actor.managesMoney;
        return {
          ...child,
          contractEndsOn: isExitChanged ? await earlyEndBefore(caller, input.id, child.exitDate) : undefined,
        };
      },
    }),

    route(api.getChildBilling, {
      allow: onChild(readsChild, 'any'),
      handle: (caller, { id, month }) => describeBilling(caller, id, month ?? monthOf(caller.today)),
    }),
  ],
};
