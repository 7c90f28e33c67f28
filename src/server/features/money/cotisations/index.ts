import { yearOf } from '#contract/days.ts';
import * as api from '#contract/features/money/cotisations/endpoints.ts';
import { managers, signedIn } from '#server/access/policy.ts';
import type { Feature } from '#server/platform/feature.ts';
import { route } from '#server/platform/http/route.ts';
import { voidCotisation } from './commands.ts';
import { seedCotisations } from './demo.ts';
import { findCotisations } from './history.ts';
import { onCotisation } from './policy.ts';
import { prepareReceipt } from './receipt.ts';
import { cotisationsSheets } from './sheets.ts';

export const cotisationsFeature: Feature = {
  name: 'cotisations',
  routes: [
    route(api.listCotisations, {
      allow: signedIn,
      handle: (caller, { year }) => findCotisations(caller, year ?? yearOf(caller.today)),
    }),

    route(api.downloadReceipt, { allow: onCotisation, handle: prepareReceipt }),

    route(api.voidCotisation, {
      allow: managers.money,
      audit: 'cotisation.void',
      handle: (caller, { id }) => voidCotisation(caller, id),
    }),
  ],
  seedsRecords: seedCotisations,
  sheets: cotisationsSheets,
};
