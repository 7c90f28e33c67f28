import { findReopening } from '#server/features/planning/index.ts';
import { attachedTo } from '#server/features/care/attachments/attachments.ts';
import { parents, parentNameIn } from '#server/features/people/parents/tables.ts';
import { messagesPerPage } from '#contract/features/care/conversations/rules.ts';
import { hasPlace, isNamedGuardian, wasSentTo } from './policy.ts';
import { found } from '#server/platform/refusal.ts';
import { conversationMembers, conversations, messages } from './tables.ts';
import { containsWords } from '#server/platform/db/search.ts';
import { children } from '#server/features/people/children/tables.ts';
import { attachments } from '#server/features/care/attachments/tables.ts';
import type * as api from '#contract/features/care/conversations/endpoints.ts';
import { alphabetically, isoInstant, jsonList, rowsOf, subquery, only } from '#server/platform/db/sql.ts';
import { accounts } from '#server/features/identity/accounts/tables.ts';
import { type SQL, and, desc, eq, gte, lt, sql } from 'drizzle-orm';
import { type Parties, canBeWritten, findReaders } from './readers.ts';
import type { Named } from '#contract/fields.ts';
import type { Input } from '#contract/endpoint.ts';
import { Conversation, Message, type Prospect } from '#contract/features/care/conversations/endpoints.ts';
import type { Caller } from '#server/access/actor.ts';

const members = conversationMembers;
const previewLength = 140;

export function findConversations(
  caller: Caller,
  { search = '', id }: { search?: string; id?: string },
): Promise<Conversation[]> {
  const { accountId, parentId } = caller.actor;
  const theirs = sql`from ${messages} where ${messages.conversationId} = ${conversations.id}
    and ${messages.rank} >= member.first_rank and ${wasSentTo(accountId)}`;
  const people = jsonList<Named>(
    { id: sql`id`, name: sql`name` },
    sql`from (select id, ${parentNameIn()} as name from ${parents}
        where id = any(${conversations.parentIds}) and id is distinct from ${parentId}::uuid
      union all select id, name from ${accounts} where id = any(${conversations.accountIds}) and id <> ${accountId}) named`,
    alphabetically(sql`name`),
  );
  return rowsOf<Conversation>(
    caller.tx,
    sql`select ${conversations.id}, ${conversations.audience}, ${people} as people, ${isNamedGuardian(caller)} as "isAsGuardian",
        (select json_build_object('id', id, 'name', name) from ${children} where id = ${conversations.childId}) as child,
        (select count(*)::int ${theirs} and ${messages.rank} > member.read_rank
          and ${messages.authorId} <> ${accountId} and not ${messages.isWithdrawn}) as unread,
        json_build_object('authorId', last.author_id, 'authorName', last.author_name, 'text', left(last.text, ${previewLength}),
          'createdAt', ${isoInstant(sql`last.created_at`)},
          'hasFiles', exists (select from ${attachments} where owner_id = last.id)) as last
      from ${members} member join ${conversations} on ${conversations.id} = member.conversation_id,
        lateral (select * ${theirs} and ${containsWords(search, messages.text) ?? sql`true`} order by rank desc limit 1) last
      where member.account_id = ${accountId} and ${hasPlace(caller)} and ${id ? eq(conversations.id, id) : sql`true`}
      order by last.rank desc`,
  );
}

/** Gives the latest messages first, and one more than a page, to know whether another follows. */
export function findMessages({ tx, actor }: Caller, conversationId: string, which?: SQL): Promise<Message[]> {
  const { id, rank, authorId, authorName, text, createdAt, isWithdrawn, readerIds } = messages;
  const firstRank = sql`(select first_rank from ${members} where conversation_id = ${conversationId} and account_id = ${actor.accountId})`;
  const readBy = subquery<string[]>(sql`select coalesce(json_agg(account.name order by account.name), '[]')
    from ${members} member join ${accounts} account on account.id = member.account_id
    where member.conversation_id = ${conversationId} and member.read_rank >= ${rank}
      and member.account_id = any(${readerIds}) and member.account_id <> ${authorId}`);
  return tx
    .select({
      id,
      rank,
      authorId,
      authorName,
      text,
      isWithdrawn,
      readBy,
      createdAt: subquery<string>(isoInstant(createdAt)),
      attachments: attachedTo(id),
    })
    .from(messages)
    .where(
      and(
        eq(messages.conversationId, conversationId),
        gte(rank, firstRank),
        wasSentTo(actor.accountId),
        which,
      ),
    )
    .orderBy(desc(rank))
    .limit(messagesPerPage + 1);
}

export async function describeProspect(caller: Caller, parties: Parties): Promise<Prospect> {
  const readers = await findReaders(caller, parties);
  const isGuardianHere = readers.some(({ id, role }) => id === caller.actor.accountId && role === 'guardian');
  return {
    readers: readers.map((reader) => ({
      ...reader,
      lacksAuthority: reader.lacksAuthority && !isGuardianHere,
    })),
    canWrite: canBeWritten(parties, readers),
    reopens: await findReopening(caller),
  };
}

export async function describeThread(
  caller: Caller,
  { id, cursor, search = '' }: Input<typeof api.listMessages>,
) {
  const parties = found((await caller.tx.select().from(conversations).where(eq(conversations.id, id)))[0]);
  const rows = await findMessages(
    caller,
    id,
    and(cursor ? lt(messages.rank, Number(cursor)) : undefined, containsWords(search, messages.text)),
  );
  const page = rows.slice(0, messagesPerPage).toReversed();
  const { readRank } = only(
    await caller.tx
      .select()
      .from(members)
      .where(and(eq(members.conversationId, id), eq(members.accountId, caller.actor.accountId))),
  );
  return {
    ...(await describeProspect(caller, parties)),
    messages: page,
    readRank,
    nextCursor: rows.length > page.length ? String(page[0]?.rank) : null,
  };
}
