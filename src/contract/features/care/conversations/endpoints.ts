import { limits } from '#contract/limits.ts';
import { endpoint } from '#contract/endpoint.ts';
import { audiences } from './rules.ts';
import { Day, Id, Named, someIds } from '#contract/fields.ts';
import { Attachment, attachmentFile } from '#contract/features/care/attachments/fields.ts';
import { z } from 'zod';

export const Reader = Named.extend({
  role: z.enum(['guardian', 'direction', 'team']),
  lacksAuthority: z.boolean().describe('Of a guardian'),
});
export type Reader = z.output<typeof Reader>;

export const Message = z.object({
  id: z.string(),
  rank: z.int().describe('Orders the messages'),
  authorId: z.string(),
  authorName: z.string(),
  text: z.string(),
  createdAt: z.string(),
  isWithdrawn: z.boolean(),
  attachments: z.array(Attachment),
  readBy: z.array(z.string()).describe('The names of those who have read it, but for its author'),
});
export type Message = z.output<typeof Message>;

export const Conversation = z.object({
  id: z.string(),
  audience: z.enum(audiences),
  child: Named.nullable(),
  people: z.array(Named).describe('The guardians, or the colleagues, who were named, without the caller'),
  isAsGuardian: z.boolean(),
  unread: z.int(),
  last: z
    .object({
      authorId: z.string(),
      authorName: z.string(),
      text: z.string(),
      createdAt: z.string(),
      hasFiles: z.boolean(),
    })
    .describe('The start of the latest message, or of the latest that the search finds'),
});
export type Conversation = z.output<typeof Conversation>;

const Prospect = z.object({
  readers: z.array(Reader).describe('Who would read a message that is sent now'),
  canWrite: z.boolean().describe('False when nobody is left to write to'),
  reopens: z
    .object({ date: Day, time: z.string().nullable() })
    .nullable()
    .describe('While the centre is closed, when its staff are next told of messages'),
});
export type Prospect = z.output<typeof Prospect>;

const writing = {
  messageId: Id.optional().describe('Chosen by the sender, so that sending again makes no second one'),
  text: z.string().trim().max(limits.textLength).default('').describe('May be empty with files'),
};

const addressing = {
  audience: z.enum(audiences).optional().describe('Required'),
  childId: Id.optional().describe('Required, except among staff'),
  parentIds: someIds(10).optional().describe('For staff: the guardians to write to. A parent writes alone'),
  accountIds: someIds(100).optional().describe('Among staff: the colleagues to write to'),
};

const search = z.string().trim().max(200).optional();

export const listConversations = endpoint('GET /api/conversations', {
  summary: 'The caller’s conversations, the latest first',
  query: z.object({ search }),
  answer: z.array(Conversation),
});

export const listCorrespondents = endpoint('GET /api/conversations/correspondents', {
  summary: 'Whom the caller may write to',
  answer: z.object({
    children: z.array(
      Named.extend({ isOwn: z.boolean(), guardians: z.array(Named).describe('Empty for one’s own child') }),
    ),
    colleagues: z.array(Named),
  }),
});

export const previewConversation = endpoint('GET /api/conversations/readers', {
  summary: 'Who would read a new conversation',
  query: z.object(addressing),
  answer: Prospect,
});

export const startConversation = endpoint('POST /api/conversations', {
  summary:
    'Write to the direction, a child’s team, a family or colleagues. The same people keep one conversation',
  body: z.object({ ...addressing, ...writing }),
  upload: 'files',
  answer: Conversation,
  status: 201,
});

export const listMessages = endpoint('GET /api/conversations/{id}/messages', {
  summary: 'A conversation’s latest messages, oldest first, with who reads it',
  query: z.object({
    cursor: z
      .string()
      .regex(/^\d{0,15}$/)
      .optional(),
    search,
  }),
  answer: Prospect.extend({
    messages: z.array(Message),
    readRank: z.int().describe('Of the last message that the caller has read'),
    nextCursor: z.string().nullable().describe('For earlier ones'),
  }),
});

export const sendMessage = endpoint('POST /api/conversations/{id}/messages', {
  summary: 'Add a message: JSON, or a form with `files` and the JSON in `body`',
  body: z.object(writing),
  upload: 'files',
  answer: Message,
  status: 201,
});

export const readConversation = endpoint('POST /api/conversations/{id}/read', {
  summary: 'Mark the messages as read',
  body: z.object({
    rank: z.int().min(0).optional().describe('Of the last one that was seen. By default, all'),
  }),
});

export const withdrawMessage = endpoint('DELETE /api/conversations/{id}/messages/{messageId}', {
  summary: 'Remove the text and the files of one’s own message',
});

export const readMessageFile = endpoint('GET /api/conversations/{id}/files/{attachmentId}', {
  summary: 'A message’s photo or PDF',
  ...attachmentFile,
});
