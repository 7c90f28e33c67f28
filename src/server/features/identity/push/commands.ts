import { and, desc, eq, inArray, ne } from 'drizzle-orm';
import type { Subscription } from '#contract/features/identity/push/endpoints.ts';
import type { Caller } from '#server/access/actor.ts';
import { notInDemo } from '#server/features/identity/accounts/messages.ts';
import { only } from '#server/platform/db/sql.ts';
import { isPushEndpoint } from '#server/platform/push/hosts.ts';
import { areUsable } from '#server/platform/push/keys.ts';
import type { Scope } from '#server/platform/scope.ts';
import { heldBySomeoneElse, unknownService, unusableKeys } from './messages.ts';
import { findLive } from './queries.ts';
import { pushSubscriptions } from './tables.ts';

/** A browser needs one subscription. The bound keeps a faulty client from multiplying the jobs of every event. */
const mostPerSignIn = 5;

export async function forget({ tx }: Scope, subscriptions: { id: string }[]): Promise<void> {
  const ids = subscriptions.map(({ id }) => id);
  if (ids.length > 0) await tx.delete(pushSubscriptions).where(inArray(pushSubscriptions.id, ids));
}

/** A browser has one holder: subscribing it takes it from whoever had it. */
export async function subscribe(caller: Caller, { endpoint, keys }: Subscription): Promise<{ id: string }> {
  const { tx, actor, center, config, now } = caller;
  if (center.isDemo) throw notInDemo();
  if (!isPushEndpoint(endpoint, config.PUSH_HOSTS)) throw unknownService();
  if (!areUsable(keys)) throw unusableKeys();

  const { id, centerId, sessionId, createdAt } = pushSubscriptions;
  const row = { ...keys, endpoint, sessionId: actor.sessionId, createdAt: now };
  const saved = only(
    await tx
      .insert(pushSubscriptions)
      .values(row)
      .onConflictDoUpdate({ target: [centerId, pushSubscriptions.endpoint], set: row })
      .returning({ id }),
  );
  const surplus = await tx
    .select({ id })
    .from(pushSubscriptions)
    .where(and(eq(sessionId, actor.sessionId), ne(id, saved.id)))
    .orderBy(desc(createdAt))
    .offset(mostPerSignIn - 1);
  await forget(caller, surplus);
  return saved;
}

/** Pages do this unasked, so it never takes a browser from someone else. */
export async function associate(caller: Caller, subscription: Subscription): Promise<{ id: string }> {
  const [held] = await findLive(caller, eq(pushSubscriptions.endpoint, subscription.endpoint));
  if (held && held.accountId !== caller.actor.accountId) throw heldBySomeoneElse();
  return subscribe(caller, subscription);
}
