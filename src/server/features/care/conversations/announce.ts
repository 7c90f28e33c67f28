import { findReopening } from '#server/features/planning/index.ts';
import { publishToAccounts } from '#server/platform/live/changes.ts';
import { only } from '#server/platform/db/sql.ts';
import { newMessage } from './messages.ts';
import { groupBy } from '#contract/lists.ts';
import { conversationPath } from '#contract/features/care/conversations/rules.ts';
import { conversationMembers, conversations } from './tables.ts';
import { clearNotifications, notify } from '#server/features/identity/index.ts';
import { and, eq, inArray } from 'drizzle-orm';
import type { Scope } from '#server/platform/scope.ts';
import { Reader } from '#contract/features/care/conversations/endpoints.ts';
import { type Parties, findReaders } from './readers.ts';
import type { Caller } from '#server/access/actor.ts';

const members = conversationMembers;

const idsOf = (readers: Reader[]) => readers.map(({ id }) => id);

const told = (conversationId: string, accountId: string) => ({
  accountId,
  type: 'message' as const,
  ...newMessage,
  link: conversationPath(conversationId),
});

/**
 * Each reader keeps one notification a conversation, and gets one e-mail until they have read it. The direction reads
 * a team's conversations, but is told only of those that it has written in, or that no nanny reads.
 */
export async function tellReaders(
  caller: Caller,
  { id, audience }: Parties & { id: string },
  readers: Reader[],
): Promise<void> {
  const { tx, actor } = caller;
  const inIt = eq(members.conversationId, id);
  const writers = await tx.select().from(members).where(and(inIt, members.hasWritten));
  const isLeftToTeam = audience === 'team' && readers.some(({ role }) => role === 'team');
  const onlyOversees = (reader: Reader) =>
    isLeftToTeam && reader.role === 'direction' && writers.every(({ accountId }) => accountId !== reader.id);
  const concerned = readers.filter((reader) => reader.id !== actor.accountId && !onlyOversees(reader));
  const isClosed = (await findReopening(caller)) !== null;
  const held = idsOf(concerned.filter(({ role }) => isClosed && role !== 'guardian'));
  const unread = await clearNotifications(caller, conversationPath(id), idsOf(concerned));

  await tx
    .update(members)
    .set({ isHeld: true })
    .where(and(inIt, inArray(members.accountId, held)));
  await notify(
    caller,
    concerned.map((reader) => {
      const isSilent = held.includes(reader.id);
      return { ...told(id, reader.id), isSilent, email: isSilent || unread.has(reader.id) ? undefined : {} };
    }),
  );
  await publishToAccounts(caller, 'messages', idsOf(readers));
}

/** Once the centre opens, tells its staff of what they have not read meanwhile. */
export async function releaseHeld(scope: Scope): Promise<void> {
  const { tx } = scope;
  if ((await tx.$count(members, eq(members.isHeld, true))) === 0 || (await findReopening(scope))) return;
  const held = await tx.update(members).set({ isHeld: false }).where(eq(members.isHeld, true)).returning();
  for (const [id, waiting] of groupBy(held, ({ conversationId }) => conversationId)) {
    const readers = await findReaders(
      scope,
      only(await tx.select().from(conversations).where(eq(conversations.id, id))),
    );
    const unread = await clearNotifications(
      scope,
      conversationPath(id),
      waiting.map(({ accountId }) => accountId),
    );
    await notify(
      scope,
      readers
        .filter((reader) => unread.has(reader.id))
        .map((reader) => ({ ...told(id, reader.id), email: {} })),
    );
  }
}
