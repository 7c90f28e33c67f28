import { listOpeningTerms, removeOpeningTerm } from '#contract/features/identity/centers/endpoints.ts';
import { managers, signedIn } from '#server/access/policy.ts';
import type { Feature } from '#server/platform/feature.ts';
import { route } from '#server/platform/http/route.ts';
import { loadOpening, removeTerm } from './opening.ts';
import { centersSheets } from './sheets.ts';

export const centersFeature: Feature = {
  name: 'centers',
  routes: [
    route(listOpeningTerms, { allow: signedIn, handle: ({ tx }) => loadOpening(tx) }),
    route(removeOpeningTerm, { allow: managers.center, audit: 'center.update', handle: removeTerm }),
  ],
  sheets: centersSheets,
};
