import { and, eq, lt, inArray } from 'drizzle-orm';
import { notificationLifetimeDays } from '#contract/features/identity/notifications/rules.ts';
import type { Bilingual } from '#contract/language.ts';
import type { Caller } from '#server/access/actor.ts';
import { after, day } from '#server/platform/clock.ts';
import { publishUnread } from '#server/platform/live/changes.ts';
import type { Scope } from '#server/platform/scope.ts';
import { isOwn, isUnread } from './queries.ts';
import { notifications } from './tables.ts';

const recount = (caller: Caller) => publishUnread(caller, [caller.actor.accountId]);

export async function setReadAt(caller: Caller, id: string, readAt: Date | null): Promise<void> {
  await caller.tx.update(notifications).set({ readAt }).where(eq(notifications.id, id));
  await recount(caller);
}

export async function readAll(caller: Caller): Promise<{ ids: string[] }> {
  const marked = await caller.tx
    .update(notifications)
    .set({ readAt: caller.now })
    .where(and(isOwn(caller), isUnread))
    .returning({ id: notifications.id });
  await recount(caller);
  return { ids: marked.map(({ id }) => id) };
}

export async function removeOne(caller: Caller, { id }: { id: string }): Promise<void> {
  await caller.tx.delete(notifications).where(eq(notifications.id, id));
  await recount(caller);
}

export async function removeAll(caller: Caller): Promise<void> {
  await caller.tx.delete(notifications).where(isOwn(caller));
  await recount(caller);
}

export async function discardOld({ tx, now }: Scope): Promise<void> {
  const limit = after(now, -notificationLifetimeDays * day);
  await tx.delete(notifications).where(lt(notifications.createdAt, limit));
}

/** Takes back, from everyone who got it, a notification that is no longer true. */
export async function withdrawNotifications(
  scope: Scope,
  { link, title }: { link: string; title: Bilingual },
) {
  const withdrawn = await scope.tx
    .delete(notifications)
    .where(and(eq(notifications.link, link), eq(notifications.title, title)))
    .returning({ accountId: notifications.accountId });
  await publishUnread(
    scope,
    withdrawn.map(({ accountId }) => accountId),
  );
}

/** Removes these people's notifications of one page. Gives those of them who had one unread. */
export async function clearNotifications(
  scope: Scope,
  link: string,
  accountIds: string[],
): Promise<Set<string>> {
  const cleared = await scope.tx
    .delete(notifications)
    .where(and(eq(notifications.link, link), inArray(notifications.accountId, accountIds)))
    .returning();
  const unread = new Set(cleared.filter(({ readAt }) => !readAt).map(({ accountId }) => accountId));
  if (unread.size > 0) await publishUnread(scope, [...unread]);
  return unread;
}
