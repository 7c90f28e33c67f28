import * as api from '#contract/features/office/erasure/endpoints.ts';
import { managers } from '#server/access/policy.ts';
import type { Feature } from '#server/platform/feature.ts';
import { route } from '#server/platform/http/route.ts';
import { inEachCenter } from '#server/platform/scope.ts';
import { eraseOnRequest, previewErasure } from './commands.ts';
import { applyRetention, loadRetention, setRetention, showRetention } from './retention.ts';

/** It reaches into every feature that knows a person, so it sits above them. */
export const erasureFeature: Feature = {
  name: 'erasure',
  routes: [
    route(api.getRetention, { allow: managers.center, handle: showRetention }),

    route(api.setRetention, {
      allow: managers.center,
      audit: 'erasure.set_retention',
      current: loadRetention,
      async handle(caller, { years }) {
        await setRetention(caller, years);
        return loadRetention(caller);
      },
    }),

    route(api.previewErasure, { allow: managers.center, handle: previewErasure }),
    route(api.erasePerson, {
      allow: managers.center,
      evenExpired: true,
      audit: 'erasure.request',
      handle: eraseOnRequest,
    }),
  ],

  schedules: [
    {
      name: 'erasure.retention',
      cron: '35 * * * *',
      run: (services) => inEachCenter(services, applyRetention),
    },
  ],
};
