import * as api from '#contract/features/consent/endpoints.ts';
import { onChild } from '#server/access/policy.ts';
import { readsChild } from '#server/access/rules.ts';
import { recordPhotoConsent } from '#server/features/children/consent.ts';
import { answersForChild } from '#server/features/children/policy.ts';
import type { Feature } from '#server/platform/feature.ts';
import { route } from '#server/platform/http/route.ts';
import { forbidden, invalid } from '#server/platform/refusal.ts';
import { notAGuardianWithAuthority, whoseForm } from './messages.ts';
import { describeConsent, jointConsent } from './queries.ts';

export const consentFeature: Feature = {
  name: 'consent',
  routes: [
    route(api.getPhotoConsent, {
      allow: onChild(answersForChild),
      handle: (caller, { id }) => describeConsent(caller, id),
    }),

    route(api.setPhotoConsent, {
      allow: onChild(answersForChild),
      audit: 'consent.set',
      async handle(caller, { id, consent, parentId: named }) {
        const { actor } = caller;
        const parentId = named ?? actor.parentId;
        if (!parentId) throw invalid({ parentId: whoseForm });
        if (!actor.isAdmin && parentId !== actor.parentId) throw forbidden();
        if (!(await recordPhotoConsent(caller, id, parentId, consent))) throw notAGuardianWithAuthority();
        return describeConsent(caller, id);
      },
    }),

    route(api.getPhotoConsentSummary, {
      allow: onChild(readsChild),
      handle: async (caller, { id }) => ({ allowed: (await jointConsent(caller, id)) === true }),
    }),
  ],
};
