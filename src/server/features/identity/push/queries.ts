import { and, eq, getTableColumns, gt, type SQL } from 'drizzle-orm';
import type { Caller } from '#server/access/actor.ts';
import { sessionLifetime } from '#server/access/session.ts';
import { sessions } from '#server/features/identity/accounts/tables.ts';
import { after } from '#server/platform/clock.ts';
import type { Scope } from '#server/platform/scope.ts';
import { pushSubscriptions } from './tables.ts';

/**
 * Subscriptions, each with its account. An expired sign-in keeps its row until the next tidy, so it is left
 * out here.
 */
export async function findLive({ tx, now }: Scope, which: SQL | undefined) {
  return tx
    .select({ ...getTableColumns(pushSubscriptions), accountId: sessions.accountId })
    .from(pushSubscriptions)
    .innerJoin(sessions, eq(sessions.id, pushSubscriptions.sessionId))
    .where(and(gt(sessions.lastSeenAt, after(now, -sessionLifetime)), which))
    .orderBy(pushSubscriptions.createdAt, pushSubscriptions.id);
}

export async function findOwn(caller: Caller) {
  const { accountId, sessionId } = caller.actor;
  const rows = await findLive(caller, eq(sessions.accountId, accountId));
  return rows.map((row) => ({
    id: row.id,
    subscription: { endpoint: row.endpoint },
    isCurrent: row.sessionId === sessionId,
  }));
}
