import { tellOfAvailability } from '#server/features/care/index.ts';
import * as api from '#contract/features/people/nannies/endpoints.ts';
import type { Caller } from '#server/access/actor.ts';
import { managers, onNanny } from '#server/access/policy.ts';
import { adminOnly, knowsNanny, managesNanny } from '#server/access/rules.ts';
import { changesOnlySignIn, hashIfGiven, prepareCredentials } from '#server/features/identity/index.ts';
import { payCotisation } from '#server/features/money/index.ts';
import { setSectionsOfNanny, addNanny, changeNanny } from '#server/features/people/index.ts';
import type { Feature } from '#server/platform/feature.ts';
import { route } from '#server/platform/http/route.ts';
import { adminsOnlyField } from './messages.ts';
import { describeCotisation, describeNanny, findNannies } from './nanny-queries.ts';

/** A nanny may send her own sections back, but never choose them: they open children's records. */
async function reviseSections(caller: Caller, id: string, wanted?: string[]): Promise<void> {
  if (!wanted) return;
  if (caller.actor.managesPeople) return setSectionsOfNanny(caller, id, wanted);
  const { sectionIds } = await describeNanny(caller, id);
  if (wanted.toSorted().join() !== sectionIds?.join()) throw adminsOnlyField('sectionIds');
}

export const nannyCardsFeature: Feature = {
  name: 'nannies',
  routes: [
    route(api.listNannies, { allow: knowsNanny, handle: findNannies }),
    route(api.getNanny, {
      allow: onNanny(knowsNanny),
      handle: (caller, { id }) => describeNanny(caller, id),
    }),

    route(api.createNanny, {
      allow: managers.people,
      audit: 'nanny.create',
      prepare: ({ password }) => hashIfGiven(password),
      async handle(caller, input, passwordHash) {
        const id = await addNanny(caller, input, passwordHash);
        await reviseSections(caller, id, input.sectionIds);
        return describeNanny(caller, id);
      },
    }),

    route(api.updateNanny, {
      allow: onNanny(managesNanny),
      audit: 'nanny.update',
      current: (caller, { id }) => describeNanny(caller, id),
      evenExpired: changesOnlySignIn,
      prepare: prepareCredentials,
      async handle(caller, input, credentials) {
        const isOwn = input.availability && !caller.actor.managesPeople;
        const before = isOwn ? await describeNanny(caller, input.id) : undefined;
        await changeNanny(caller, input, credentials);
        if (before && before.availability !== input.availability)
          await tellOfAvailability(caller, before.name, input.availability === 'Disponible');
        await reviseSections(caller, input.id, input.sectionIds);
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
