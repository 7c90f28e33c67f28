import * as api from '#contract/features/office/export/endpoints.ts';
import { managers, signedIn } from '#server/access/policy.ts';
import { asAdminByPassword } from '#server/features/identity/index.ts';
import { recordAudit } from '#server/platform/audit/audit.ts';
import type { Feature } from '#server/platform/feature.ts';
import { anyone, publicRoute, route } from '#server/platform/http/route.ts';
import { prepareCenterExport, prepareOwnExport } from './downloads.ts';

export const exportFeature: Feature = {
  name: 'export',
  routes: [
    route(api.exportCenter, {
      allow: managers.center,
      audit: 'center.export',
      handle: (caller) => prepareCenterExport(caller, caller.actor.accountId, caller.language),
    }),

    publicRoute(api.exportCenterByPassword, {
      allow: anyone,
      async handle(exchange, credentials) {
        const send = await asAdminByPassword(exchange, credentials, async (scope, { id }) => {
          await recordAudit(scope, { action: 'center.export', accountId: id });
          return prepareCenterExport(scope, id, exchange.language);
        });
        return send(exchange);
      },
    }),

    route(api.exportOwnData, { allow: signedIn, audit: 'account.export', handle: prepareOwnExport }),
  ],
};
