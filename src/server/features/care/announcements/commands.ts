import { takeTurn } from '#server/platform/db/sql.ts';
import { randomUUID } from 'node:crypto';
import { publishToAccounts, publishToStaff } from '#server/platform/live/changes.ts';
import { parents } from '#server/features/people/parents/tables.ts';
import { isOwnReceipt } from './policy.ts';
import { found, invalid, requiredField } from '#server/platform/refusal.ts';
import { findAddressees, findReceipts } from './queries.ts';
import { dropAttachments, keepAttachments } from '#server/features/care/attachments/attachments.ts';
import { clearNotifications, notify } from '#server/features/identity/index.ts';
import type * as api from '#contract/features/care/announcements/endpoints.ts';
import { announcementReceipts, announcements } from './tables.ts';
import {
  announcementPath,
  hoursBetweenReminders,
  repliesTo,
  isAwaited,
} from '#contract/features/care/announcements/rules.ts';
import {
  announcementIdTaken,
  announcementNews,
  nobodyReached,
  notAsked,
  photosOfChildren,
  remindedLately,
} from './messages.ts';
import { after, hour } from '#server/platform/clock.ts';
import type { Scope } from '#server/platform/scope.ts';
import { type SQL, and, eq, lt, sql } from 'drizzle-orm';
import type { Input } from '#contract/endpoint.ts';
import type { Eraser } from '#server/platform/erasure.ts';
import type { Caller } from '#server/access/actor.ts';
import type { Attached } from '#server/platform/media/attachments.ts';

const receipts = announcementReceipts;

async function holdAnnouncement({ tx }: Scope, id: string) {
  return found(
    (await tx.select().from(announcements).where(eq(announcements.id, id)).for('no key update'))[0],
  );
}

/** Has the open pages of the guardians and of the staff reload the announcement. Gives the guardians' accounts. */
async function showChange(scope: Scope, id: string): Promise<string[]> {
  const told = await scope.tx
    .select({ id: parents.accountId })
    .from(receipts)
    .innerJoin(parents, eq(parents.id, receipts.parentId))
    .where(eq(receipts.announcementId, id));
  const accountIds = told.flatMap((account) => account.id ?? []);
  await publishToAccounts(scope, 'messages', accountIds);
  await publishToStaff(scope, 'messages');
  return accountIds;
}

const tell = (caller: Caller, id: string, accountIds: string[], news: keyof typeof announcementNews) =>
  notify(
    caller,
    accountIds.map((accountId) => ({
      accountId,
      type: 'message',
      ...announcementNews[news],
      link: announcementPath(id),
      email: {},
    })),
  );

export async function announceToFamilies(
  caller: Caller,
  input: Input<typeof api.sendAnnouncement>,
  attached: Attached[],
): Promise<{ id: string; wasSentBefore: boolean }> {
  const { tx, actor, now } = caller;
  const { announcementId: id = randomUUID(), title, text, reach, asks, isPinned } = input;
  await takeTurn(tx, `announcement ${id}`);
  const [earlier] = await tx.select().from(announcements).where(eq(announcements.id, id));
  if (earlier && earlier.authorId !== actor.accountId) throw announcementIdTaken();
  if (earlier) return { id, wasSentBefore: true };

  const addressees = await findAddressees(caller, input);
  if (!title) throw invalid({ title: requiredField });
  if (addressees.length === 0) throw nobodyReached();
  if (attached.some(({ thumbnail }) => thumbnail) && !input.noChild) throw photosOfChildren();
  await tx.insert(announcements).values({
    id,
    title,
    text,
    asks,
    isPinned,
    reach: found(reach),
    sectionIds: reach === 'sections' ? found(input.sectionIds) : [],
    authorId: actor.accountId,
    authorName: actor.name,
    nannyId: actor.nannyId,
    isFromDirection: actor.managesCare,
    createdAt: now,
  });
  await tx
    .insert(receipts)
    .values(addressees.map(({ id: parentId, childIds }) => ({ announcementId: id, parentId, childIds })));
  await keepAttachments(caller, id, attached);
  await tell(caller, id, await showChange(caller, id), 'first');
  return { id, wasSentBefore: false };
}

export async function pin(scope: Scope, { id, isPinned }: Input<typeof api.pinAnnouncement>): Promise<void> {
  await scope.tx.update(announcements).set({ isPinned }).where(eq(announcements.id, id));
  await showChange(scope, id);
}

export async function takeNote(caller: Caller, { id, reply }: Input<typeof api.acknowledge>): Promise<void> {
  const { tx, actor, now } = caller;
  const { asks } = await holdAnnouncement(caller, id);
  if (reply && !repliesTo[asks].includes(reply)) throw notAsked();
  await tx
    .update(receipts)
    .set({ reply, readAt: sql`coalesce(${receipts.readAt}, ${now.toISOString()})` })
    .where(and(eq(receipts.announcementId, id), isOwnReceipt(caller)));
  await clearNotifications(caller, announcementPath(id), [actor.accountId]);
  await publishToStaff(caller, 'messages');
}

export async function remind(caller: Caller, { id }: { id: string }): Promise<{ reminded: number }> {
  const { asks, remindedAt } = await holdAnnouncement(caller, id);
  if (remindedAt && caller.now < after(remindedAt, hoursBetweenReminders * hour)) throw remindedLately();
  const late = (await findReceipts(caller, { id }))
    .filter((receipt) => isAwaited(receipt, asks))
    .flatMap(({ accountId }) => accountId ?? [])
    .filter((accountId) => accountId !== caller.actor.accountId);
  await caller.tx.update(announcements).set({ remindedAt: caller.now }).where(eq(announcements.id, id));
  await clearNotifications(caller, announcementPath(id), late);
  await tell(caller, id, late, 'reminder');
  return { reminded: late.length };
}

export async function dropAnnouncements(scope: Scope, which: SQL): Promise<void> {
  const doomed = () => scope.tx.select({ id: announcements.id }).from(announcements).where(which);
  for (const { id } of await doomed())
    await clearNotifications(scope, announcementPath(id), await showChange(scope, id));
  await dropAttachments(scope, doomed());
  await scope.tx.delete(announcements).where(which);
}

export const dropAnnouncementsBefore = (scope: Scope, instant: Date) =>
  dropAnnouncements(scope, sql`${lt(announcements.createdAt, instant)} and not ${announcements.isPinned}`);

/** An announcement to chosen families goes with the last of them. */
export const eraseFromAnnouncements: Eraser = async (scope, { kind, id, alias }) => {
  const { tx } = scope;
  if (kind === 'nanny')
    await tx.update(announcements).set({ authorName: alias }).where(eq(announcements.nannyId, id));
  await tx
    .update(receipts)
    .set({ childIds: sql`array_remove(${receipts.childIds}, ${id}::uuid)` })
    .where(sql`${id}::uuid = any(${receipts.childIds})`);
  await tx.delete(receipts).where(sql`${receipts.parentId} = ${id} or ${receipts.childIds} = '{}'`);
  await dropAnnouncements(
    scope,
    sql`${announcements.reach} = 'families' and ${announcements.id} not in (select announcement_id from ${receipts})`,
  );
};
