import { enterCenter } from '#server/features/identity/accounts/entering.ts';
import { signedIn } from '#server/access/policy.ts';
import { isUnread } from '#server/features/identity/notifications/queries.ts';
import { route } from '#server/platform/http/route.ts';
import { notifications } from '#server/features/identity/notifications/tables.ts';
import { found } from '#server/platform/refusal.ts';
import { tokenIn } from '#server/platform/tokens.ts';
import { findAccount } from '#server/features/identity/accounts/queries.ts';
import { inEachCenterOf } from '#server/features/identity/accounts/logins.ts';
import * as api from '#contract/features/identity/memberships/endpoints.ts';
import { and, eq } from 'drizzle-orm';
import type { Input } from '#contract/endpoint.ts';
import type { Feature } from '#server/platform/feature.ts';
import { Exchange } from '#server/platform/http/exchange.ts';
import type { Caller } from '#server/access/actor.ts';

async function listOwnCenters(
  caller: Caller,
  { unread }: Input<typeof api.listOwnCenters>,
): Promise<api.OwnCenter[]> {
  const all = await inEachCenterOf(
    caller,
    caller.actor.accountId,
    async ({ tx, center: { id, name } }, accountId) => {
      if (!(await findAccount(tx, accountId))?.hasRole) return [];
      const unreadThere = and(eq(notifications.accountId, accountId), isUnread);
      return [{ id, name, unread: unread ? await tx.$count(notifications, unreadThere) : undefined }];
    },
  );
  return all.flat();
}

export const membershipsFeature: Feature = {
  name: 'profile',
  routes: [
    route(api.listOwnCenters, { allow: signedIn, evenUnenrolled: true, handle: listOwnCenters }),
    route(api.enterCenter, {
      allow: signedIn,
      evenExpired: true,
      evenUnenrolled: true,
      audit: 'account.switch',
      // This centre's trail does not name the other.
      subject: () => '',
      prepare: async (_input, exchange) => found(exchange.sessionToken),
      async handle(caller, { id }, token) {
        const me = await enterCenter(caller, id, token);
        return (exchange: Exchange) => {
          exchange.keepSession(tokenIn(id, token));
          return me;
        };
      },
    }),
  ],
};
