import { hasPlace, joinedBy, readsMessage } from './policy.ts';
import { dropMessages } from './commands.ts';
import { conversations, messages } from './tables.ts';
import { attachedPapers } from '#server/features/care/attachments/attachments.ts';
import { type Sheets, both, is, partOf, sheetOf } from '#server/platform/sheets.ts';
import { type SQL, eq, sql } from 'drizzle-orm';
import type { Paper } from '#server/platform/feature.ts';
import type { Eraser } from '#server/platform/erasure.ts';
import type { Caller } from '#server/access/actor.ts';

/* What the exports and an erasure do with conversations. */

/** The messages that a person wrote stay theirs to download, even once they can no longer open the conversation. */
const isOwn = (caller: Caller) =>
  sql`(${is(messages.authorId, caller.actor.accountId)} or ${readsMessage(caller)})`;

const isJoined = (caller: Caller) => both(joinedBy(caller.actor.accountId), hasPlace(caller));

export const conversationsSheets: Sheets = {
  center: [
    { ...sheetOf(conversations, 'Conversations', 'Conversations'), readBy: isJoined },
    { ...sheetOf(messages, 'Messages', 'Messages', 'personId', 'authorId'), readBy: isOwn },
  ],
  own: (caller) => [
    partOf(conversations, ['Conversations', 'Conversations'], isJoined(caller), [
      'id',
      'audience',
      'childId',
    ]),
    partOf(messages, ['Messages', 'Messages'], isOwn(caller), [
      'id',
      'conversationId',
      'authorName',
      'text',
      'createdAt',
    ]),
  ],
  headings: {
    audience: ['Avec', 'With'],
    parentIds: ['Parents', 'Parents'],
    accountIds: ['Collègues', 'Colleagues'],
    conversationId: ['Conversation', 'Conversation'],
    text: ['Texte', 'Text'],
    readerIds: ['Destinataires', 'Sent to'],
    isWithdrawn: ['Retiré', 'Withdrawn'],
  },
  choices: {
    direction: ['La direction', 'The direction'],
    team: ["L'équipe", 'The team'],
    staff: ['Des collègues', 'Colleagues'],
  },
};

export function conversationPapers(caller: Caller): Promise<Paper[]> {
  const ids = caller.tx.select({ id: messages.id }).from(messages).where(isOwn(caller));
  return attachedPapers(caller, { fr: 'Fichiers des messages', en: 'Files of messages' }, ids);
}

/** What a nanny wrote to a family is part of the child's record, and only loses her name. */
export const eraseFromConversations: Eraser = async (scope, { kind, id, alias }) => {
  const within = (condition: SQL) =>
    sql`${messages.conversationId} in (select id from ${conversations} where ${condition})`;
  const theirs = eq(messages.personId, id);
  const doomed = {
    child: within(sql`child_id = ${id}`),
    parent: sql`${theirs} or ${within(sql`parent_ids = array[${id}::uuid]`)}`,
    nanny: sql`${theirs} and ${within(sql`audience = 'staff'`)}`,
  };
  await dropMessages(scope, doomed[kind]);
  await scope.tx.update(messages).set({ authorName: alias }).where(theirs);
};
