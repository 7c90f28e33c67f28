import * as api from '#contract/features/planning/calendar-links/endpoints.ts';
import type { Policy } from '#server/access/policy.ts';
import { revokeCalendarToken } from '#server/features/identity/index.ts';
import type { Feature } from '#server/platform/feature.ts';
import { anyone, publicRoute, route } from '#server/platform/http/route.ts';
import { found } from '#server/platform/refusal.ts';
import { inCenter } from '#server/platform/scope.ts';
import { readToken } from '#server/platform/tokens.ts';
import { replaceCalendarLink } from './commands.ts';
import { renderFeed } from './feed.ts';
import { describeCalendarLink, loadFeed, type ShiftFinder } from './queries.ts';

const nanniesAndParents: Policy = { admits: (actor) => actor.nannyId !== null || actor.parentId !== null };

/** `care` lists it, and gives it the rota. */
export const calendarLinksFeature = (findShifts: ShiftFinder): Feature => ({
  name: 'calendar-links',
  routes: [
    route(api.getCalendarLink, { allow: nanniesAndParents, handle: describeCalendarLink }),

    route(api.createCalendarLink, {
      allow: nanniesAndParents,
      audit: 'calendar_link.create',
      handle: replaceCalendarLink,
    }),

    route(api.revokeCalendarLink, {
      allow: nanniesAndParents,
      audit: 'calendar_link.revoke',
      evenExpired: true,
      handle: (caller) => revokeCalendarToken(caller, caller.actor.accountId),
    }),

    publicRoute(api.getCalendarFeed, {
      allow: anyone,
      async handle({ services }, { token }) {
        const { centerId, hash } = found(readToken(token));
        const feed = found(await inCenter(services, centerId, (scope) => loadFeed(scope, hash, findShifts)));
        return {
          name: 'planning.ics',
          type: 'text/calendar; charset=utf-8',
          content: Buffer.from(renderFeed(feed)),
        };
      },
    }),
  ],
});
