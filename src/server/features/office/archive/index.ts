import { noteDeparture } from '#server/features/office/admissions/candidates.ts';
import * as api from '#contract/features/office/archive/endpoints.ts';
import { isWithin, onChild, onNanny, onParent, rule } from '#server/access/policy.ts';
import { caresFor, inCenter } from '#server/access/relationships.ts';
import { adminOnly, looksAfterChild } from '#server/access/rules.ts';
import {
  laterReservedDays,
  endContractsOf,
  passContractsOn,
  refuseContractHolders,
} from '#server/features/money/index.ts';
import {
  guardiansOf,
  holdNannies,
  setChildArchived,
  setNannyArchived,
  setParentArchived,
  settleSharesOf,
} from '#server/features/people/index.ts';
import { handOverFrom } from '#server/features/people/leaving.ts';
import { dropDaysAfter, releaseLaterDaysOfNanny } from '#server/features/planning/index.ts';
import type { Feature } from '#server/platform/feature.ts';
import { route } from '#server/platform/http/route.ts';
import { forbidden } from '#server/platform/refusal.ts';
import { inEachCenter } from '#server/platform/scope.ts';
import { archiveLeavers } from './stay.ts';

/** Archiving ends contracts, so sharing a child's section is not enough for it. */
const archivesChild = rule({
  admin: inCenter,
  nanny: (viewer, id) => caresFor({ ...viewer, center: { ...viewer.center, hasSections: false } }, id),
});

/** Deleting a person archives them. It reaches into several features, so it sits above them. */
export const archiveFeature: Feature = {
  name: 'archive',
  routes: [
    route(api.archiveChild, {
      allow: onChild(looksAfterChild),
      audit: 'child.archive',
      async handle(caller, { id }) {
        if (!(await isWithin(caller, archivesChild, 'children', id))) throw forbidden();
        // Read first: an archived child's guardians are in no audience.
        const guardians = await guardiansOf(caller, [id], 'any');
        await setChildArchived(caller, id, caller.now);
        await endContractsOf(caller, id);
        await dropDaysAfter(caller, id, caller.today, guardians);
        await noteDeparture(caller, caller.today);
      },
    }),

    route(api.archiveNanny, {
      allow: onNanny(adminOnly),
      evenExpired: true,
      audit: 'nanny.archive',
      async handle(caller, { id, replacementId }) {
        await setNannyArchived(caller, id, caller.now);
        if (replacementId) await holdNannies(caller, [replacementId], 'replacementId');
        await releaseLaterDaysOfNanny(caller, id, replacementId, await laterReservedDays(caller));
        await passContractsOn(caller, id, replacementId);
        await handOverFrom(caller, id, replacementId);
      },
    }),

    route(api.archiveParent, {
      allow: onParent(adminOnly),
      evenExpired: true,
      audit: 'parent.archive',
      async handle(caller, { id, sharesFrom }) {
        await setParentArchived(caller, id, caller.now);
        await refuseContractHolders(caller, [id]);
        await settleSharesOf(caller, id, sharesFrom);
      },
    }),

    route(api.restoreChild, {
      allow: onChild(adminOnly, 'archived'),
      audit: 'child.restore',
      handle: (caller, { id }) => setChildArchived(caller, id, null),
    }),

    route(api.restoreNanny, {
      allow: onNanny(adminOnly, 'archived'),
      audit: 'nanny.restore',
      handle: (caller, { id }) => setNannyArchived(caller, id, null),
    }),

    route(api.restoreParent, {
      allow: onParent(adminOnly, 'archived'),
      audit: 'parent.restore',
      async handle(caller, { id }) {
        await setParentArchived(caller, id, null);
        await settleSharesOf(caller, id);
      },
    }),
  ],
  schedules: [
    { name: 'children.leave', cron: '1 * * * *', run: (services) => inEachCenter(services, archiveLeavers) },
  ],
};
