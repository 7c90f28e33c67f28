import { and, eq, not } from 'drizzle-orm';
import * as api from '#contract/features/people/children/consent-endpoints.ts';
import { onChild, signedIn } from '#server/access/policy.ts';
import { readsChild } from '#server/access/rules.ts';
import { inOwnCenters } from '#server/features/identity/index.ts';
import { parents } from '#server/features/people/parents/tables.ts';
import { recordAudit } from '#server/platform/audit/audit.ts';
import type { Feature } from '#server/platform/feature.ts';
import { anyone, publicRoute, route } from '#server/platform/http/route.ts';
import { publishToStaffAndFamily } from '#server/platform/live/changes.ts';
import { forbidden, invalid } from '#server/platform/refusal.ts';
import { describeConsent, findFormerConsents, givesConsent, jointConsent } from './consent-queries.ts';
import { recordPhotoConsent } from './consent.ts';
import { notAGuardianWithAuthority, whoseForm } from './messages.ts';
import { guardianships } from './tables.ts';

export const consentFeature: Feature = {
  name: 'consent',
  routes: [
    route(api.getPhotoConsent, {
      allow: onChild(givesConsent, 'any'),
      handle: (caller, { id }) => describeConsent(caller, id),
    }),

    route(api.setPhotoConsent, {
      allow: onChild(givesConsent, 'any'),
      evenExpired: true,
      audit: 'consent.set',
      async handle(caller, { id, consent, parentId: named }) {
        const { actor } = caller;
        const parentId = named ?? actor.parentId;
        if (!parentId) throw invalid({ parentId: whoseForm });
        if (!actor.managesPeople && parentId !== actor.parentId) throw forbidden();
        if (!(await recordPhotoConsent(caller, id, parentId, consent))) throw notAGuardianWithAuthority();
        await publishToStaffAndFamily(caller, 'children', id);
        return describeConsent(caller, id);
      },
    }),

    publicRoute(api.withdrawByPassword, {
      allow: anyone,
      async handle(exchange, credentials) {
        const counts = await inOwnCenters(exchange, credentials, async (scope, accountId) => {
          const links = await scope.tx
            .select({ childId: guardianships.childId, parentId: parents.id })
            .from(guardianships)
            .innerJoin(parents, eq(parents.id, guardianships.parentId))
            .where(
              and(
                eq(parents.accountId, accountId),
                eq(guardianships.authority, true),
                not(guardianships.suspended),
              ),
            );
          for (const { childId, parentId } of links) {
            await recordPhotoConsent(scope, childId, parentId, false);
            await recordAudit(scope, { action: 'consent.set', accountId, subjectId: childId });
            await publishToStaffAndFamily(scope, 'children', childId);
          }
          return links.length;
        });
        return { children: counts.reduce((total, count) => total + count, 0) };
      },
    }),

    route(api.listFormerConsents, { allow: signedIn, handle: findFormerConsents }),

    route(api.getPhotoConsentSummary, {
      allow: onChild(readsChild),
      handle: async (caller, { id }) => ({ allowed: (await jointConsent(caller, id)) === true }),
    }),
  ],
};
