import * as api from '#contract/features/consent/endpoints.ts';
import { onChild, signedIn } from '#server/access/policy.ts';
import { readsChild } from '#server/access/rules.ts';
import { recordPhotoConsent } from '#server/features/children/consent.ts';
import type { Feature } from '#server/platform/feature.ts';
import { route } from '#server/platform/http/route.ts';
import { publishChange } from '#server/platform/live/changes.ts';
import { forbidden, invalid } from '#server/platform/refusal.ts';
import { notAGuardianWithAuthority, whoseForm } from './messages.ts';
import { describeConsent, findFormerConsents, givesConsent, jointConsent } from './queries.ts';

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
        if (!actor.isAdmin && parentId !== actor.parentId) throw forbidden();
        if (!(await recordPhotoConsent(caller, id, parentId, consent))) throw notAGuardianWithAuthority();
        await publishChange(caller, id);
        return describeConsent(caller, id);
      },
    }),

    route(api.listFormerConsents, { allow: signedIn, handle: findFormerConsents }),

    route(api.getPhotoConsentSummary, {
      allow: onChild(readsChild),
      handle: async (caller, { id }) => ({ allowed: (await jointConsent(caller, id)) === true }),
    }),
  ],
};
