import { children } from '#server/features/people/children/tables.ts';
import { belongsTo, centerId, instant, isolated, recordColumns } from '#server/platform/db/columns.ts';
import { audiences } from '#contract/features/care/conversations/rules.ts';
import { accounts } from '#server/features/identity/accounts/tables.ts';
import { bigint, boolean, index, pgTable, text, unique, uuid } from 'drizzle-orm/pg-core';

/** Whom it names never changes. Who stands behind "the direction" or "the team" is worked out for each message. */
export const conversations = pgTable(
  'conversations',
  {
    ...recordColumns(),
    audience: text({ enum: audiences }).notNull(),
    childId: uuid(),
    /** The guardians who are named, in order. Among staff, it is the accounts that are. */
    parentIds: uuid().array().notNull(),
    accountIds: uuid().array().notNull(),
    createdAt: instant().notNull(),
  },
  (table) => [
    ...isolated(table, table.id),
    belongsTo('conversations_child', table, table.childId, children),
    unique('conversations_once')
      .on(table.centerId, table.childId, table.audience, table.parentIds, table.accountIds)
      .nullsNotDistinct(),
  ],
);

export const messages = pgTable(
  'messages',
  {
    ...recordColumns(),
    rank: bigint({ mode: 'number' }).generatedAlwaysAsIdentity(),
    conversationId: uuid().notNull(),
    /** No foreign key, and the name is copied: a message outlives its author's account. */
    authorId: uuid().notNull(),
    authorName: text().notNull(),
    /** The parent's or the nanny's record under which it was written, for their erasure. */
    personId: uuid(),
    text: text().notNull(),
    /** The accounts that it was sent to, and its author's. No other ever reads it. */
    readerIds: uuid().array().notNull(),
    createdAt: instant().notNull(),
    isWithdrawn: boolean().notNull().default(false),
  },
  (table) => [
    ...isolated(table, table.id),
    belongsTo('messages_conversation', table, table.conversationId, conversations).onDelete('cascade'),
    index('messages_in_order').on(table.centerId, table.conversationId, table.rank),
  ],
);

/** Someone who has been sent a message of a conversation. */
export const conversationMembers = pgTable(
  'conversation_members',
  {
    centerId: centerId(),
    conversationId: uuid().notNull(),
    accountId: uuid().notNull(),
    /** Of their first message, which spares a newcomer a search through all that came before. */
    firstRank: bigint({ mode: 'number' }).notNull(),
    readRank: bigint({ mode: 'number' }).notNull().default(0),
    hasWritten: boolean().notNull().default(false),
    /** Their push waits for the centre to open. */
    isHeld: boolean().notNull().default(false),
  },
  (table) => [
    ...isolated(table, table.accountId, table.conversationId),
    belongsTo('conversation_members_conversation', table, table.conversationId, conversations).onDelete(
      'cascade',
    ),
    belongsTo('conversation_members_account', table, table.accountId, accounts).onDelete('cascade'),
    index('conversation_members_by_conversation').on(table.centerId, table.conversationId),
  ],
);
