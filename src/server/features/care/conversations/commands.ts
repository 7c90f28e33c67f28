import { wasSentTo } from './policy.ts';
import { tellReaders } from './announce.ts';
import { publishToAccounts } from '#server/platform/live/changes.ts';
import { only } from '#server/platform/db/sql.ts';
import { forbidden, found } from '#server/platform/refusal.ts';
import { emptyMessage, messageIdTaken, noReader } from './messages.ts';
import { dropAttachments, keepAttachments } from '#server/features/care/attachments/attachments.ts';
import { conversationPath } from '#contract/features/care/conversations/rules.ts';
import { conversationMembers, conversations, messages } from './tables.ts';
import { clearNotifications } from '#server/features/identity/index.ts';
import type * as api from '#contract/features/care/conversations/endpoints.ts';
import type { Scope } from '#server/platform/scope.ts';
import { type SQL, and, desc, eq, inArray, lt, sql } from 'drizzle-orm';
import { type Parties, canBeWritten, findReaders, partiesOf } from './readers.ts';
import type { Input } from '#contract/endpoint.ts';
import type { Caller } from '#server/access/actor.ts';
import type { Attached } from '#server/platform/media/attachments.ts';

type Writing = Pick<Input<typeof api.sendMessage>, 'messageId' | 'text'>;

const members = conversationMembers;

/** Messages are added one at a time, so that their ranks follow the order in which readers get them. */
async function holdConversation({ tx }: Scope, id: string) {
  return found(
    (await tx.select().from(conversations).where(eq(conversations.id, id)).for('no key update'))[0],
  );
}

/** Has the open pages of its readers reload the conversation. */
async function showChange(scope: Scope, parties: Parties): Promise<void> {
  const readerIds = (await findReaders(scope, parties)).map(({ id }) => id);
  await publishToAccounts(scope, 'messages', readerIds);
}

async function openConversation({ tx, now }: Scope, parties: Parties): Promise<string> {
  const { centerId, childId, audience, parentIds, accountIds, id } = conversations;
  const opened = await tx
    .insert(conversations)
    .values({ ...parties, createdAt: now })
    .onConflictDoUpdate({
      target: [centerId, childId, audience, parentIds, accountIds],
      set: { audience: parties.audience },
    })
    .returning({ id });
  return only(opened).id;
}

/** Gives the message's id. */
export async function send(
  caller: Caller,
  conversationId: string,
  { messageId, text }: Writing,
  attached: Attached[],
): Promise<string> {
  const { tx, actor, now } = caller;
  const conversation = await holdConversation(caller, conversationId);
  const [earlier] = messageId ? await tx.select().from(messages).where(eq(messages.id, messageId)) : [];
  if (earlier && (earlier.authorId !== actor.accountId || earlier.conversationId !== conversationId))
    throw messageIdTaken();
  if (earlier) return earlier.id;
  if (text === '' && attached.length === 0) throw emptyMessage();

  const readers = await findReaders(caller, conversation);
  const author = found(readers.find(({ id }) => id === actor.accountId));
  if (!canBeWritten(conversation, readers)) throw noReader();
  const readerIds = readers.map(({ id }) => id);
  const personId = author.role === 'guardian' ? actor.parentId : actor.nannyId;
  const { id, rank } = only(
    await tx
      .insert(messages)
      .values({
        id: messageId,
        conversationId,
        authorId: author.id,
        authorName: author.name,
        personId,
        text,
        readerIds,
        createdAt: now,
      })
      .returning(),
  );
  await keepAttachments(caller, id, attached);
  await tx
    .insert(members)
    .values(readerIds.map((accountId) => ({ conversationId, accountId, firstRank: rank })))
    .onConflictDoNothing();
  await tx
    .update(members)
    .set({ hasWritten: true })
    .where(and(eq(members.conversationId, conversationId), eq(members.accountId, author.id)));
  await tellReaders(caller, conversation, readers);
  return id;
}

export async function start(
  caller: Caller,
  input: Input<typeof api.startConversation>,
  attached: Attached[],
): Promise<string> {
  const id = await openConversation(caller, await partiesOf(caller, input));
  await send(caller, id, input, attached);
  return id;
}

export async function markAsRead(
  caller: Caller,
  { id, rank }: Input<typeof api.readConversation>,
): Promise<void> {
  const { tx, actor } = caller;
  const conversation = await holdConversation(caller, id);
  const theirs = and(eq(messages.conversationId, id), wasSentTo(actor.accountId));
  const [last] = await tx
    .select({ rank: messages.rank })
    .from(messages)
    .where(theirs)
    .orderBy(desc(messages.rank))
    .limit(1);
  if (!last) return;
  const seen = Math.min(rank ?? last.rank, last.rank);
  await tx
    .update(members)
    .set({ readRank: sql`greatest(${members.readRank}, ${seen})` })
    .where(and(eq(members.conversationId, id), eq(members.accountId, actor.accountId)));
  if (seen === last.rank) await clearNotifications(caller, conversationPath(id), [actor.accountId]);
  await showChange(caller, conversation);
}

export async function withdraw(
  caller: Caller,
  { id, messageId }: Input<typeof api.withdrawMessage>,
): Promise<void> {
  const { tx, actor } = caller;
  const conversation = await holdConversation(caller, id);
  const named = and(eq(messages.id, messageId), eq(messages.conversationId, id), wasSentTo(actor.accountId));
  if (found((await tx.select().from(messages).where(named))[0]).authorId !== actor.accountId)
    throw forbidden();
  await dropAttachments(caller, tx.select({ id: messages.id }).from(messages).where(named));
  await tx.update(messages).set({ text: '', isWithdrawn: true }).where(named);
  await showChange(caller, conversation);
}

/** Deletes messages, their files, and the conversations that this leaves empty. */
export async function dropMessages(scope: Scope, which: SQL): Promise<void> {
  const { tx } = scope;
  await dropAttachments(scope, tx.select({ id: messages.id }).from(messages).where(which));
  const dropped = await tx.delete(messages).where(which).returning({ id: messages.conversationId });
  const touched = inArray(conversations.id, [...new Set(dropped.map(({ id }) => id))]);
  // Held first, so that the next statement sees a message that was being added.
  await tx.select({ id: conversations.id }).from(conversations).where(touched).for('update');
  await tx
    .delete(conversations)
    .where(
      and(touched, sql`not exists (select from ${messages} where conversation_id = ${conversations.id})`),
    );
}

export const dropMessagesBefore = (scope: Scope, instant: Date) =>
  dropMessages(scope, lt(messages.createdAt, instant));
