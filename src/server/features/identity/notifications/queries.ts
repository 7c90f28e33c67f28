import { and, like, count, desc, eq, gte, isNull, sql, type SQL } from 'drizzle-orm';
import { mondayOf, type Day } from '#contract/days.ts';
import { notificationPageSize, messagesPath } from '#contract/features/identity/notifications/rules.ts';
import type { Caller } from '#server/access/actor.ts';
import { startOfDay } from '#server/platform/day-range.ts';
import { only } from '#server/platform/db/sql.ts';
import { notifications } from './tables.ts';

/** A notification is its recipient's alone: no role reaches anyone else's. */
export const isOwn = ({ actor }: Caller) => eq(notifications.accountId, actor.accountId);
export const isUnread = isNull(notifications.readAt);

export async function findPage(caller: Caller, { page }: { page: number }) {
  const { tx, language, now } = caller;
  const total = await tx.$count(notifications, isOwn(caller));
  const rows = await tx
    .select()
    .from(notifications)
    .where(isOwn(caller))
    .orderBy(desc(notifications.createdAt), desc(notifications.rank))
    .limit(notificationPageSize)
    .offset((page - 1) * notificationPageSize);
  const items = rows.map(({ id, title, body, readAt, createdAt, link, type, tags }) => ({
    id,
    title: title[language],
    body: body[language],
    read: readAt !== null,
    createdAt: createdAt.toISOString(),
    link,
    data: { type, tags },
  }));
  const pageCount = Math.max(1, Math.ceil(total / notificationPageSize));
  return { items, page, pageCount, total, now: now.toISOString() };
}

export async function findStats(caller: Caller) {
  const { tx, center, today } = caller;
  const those = (condition: SQL) => count(sql`case when ${condition} then 1 end`);
  const since = (day: Day) => those(gte(notifications.createdAt, startOfDay(day, center.timeZone)));
  return only(
    await tx
      .select({ unread: those(isUnread), today: since(today), week: since(mondayOf(today)) })
      .from(notifications)
      .where(isOwn(caller)),
  );
}

export async function countUnread(caller: Caller) {
  const isMessage = like(notifications.link, `${messagesPath}%`);
  const { unread, messages } = only(
    await caller.tx
      .select({ unread: count(), messages: count(sql`case when ${isMessage} then 1 end`) })
      .from(notifications)
      .where(and(isOwn(caller), isUnread)),
  );
  return { unread, messages: messages || undefined, accountId: caller.actor.accountId };
}
