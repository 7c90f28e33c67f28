import { limits } from '#contract/limits.ts';
import { endpoint } from '#contract/endpoint.ts';
import { askings, reaches, replies } from './rules.ts';
import { Id, Name, Named, countUpTo, someIds } from '#contract/fields.ts';
import { Attachment, attachmentFile } from '#contract/features/care/attachments/fields.ts';
import { z } from 'zod';

export const Announcement = z.object({
  id: z.string(),
  title: z.string(),
  text: z.string(),
  authorName: z.string(),
  isFromDirection: z.boolean(),
  createdAt: z.string(),
  reach: z.enum(reaches),
  sections: z.array(Named),
  asks: z.enum(askings),
  isPinned: z.boolean(),
  attachments: z.array(Attachment),
  own: z
    .object({ isRead: z.boolean(), reply: z.enum(replies).nullable(), childIds: z.array(z.string()) })
    .nullable()
    .describe('For a guardian that it was sent to'),
  tally: z
    .object({ sent: z.int(), read: z.int(), replied: z.int(), coming: z.int() })
    .nullable()
    .describe('For its sender and the admins'),
});
export type Announcement = z.output<typeof Announcement>;

export const Receipt = Named.extend({
  children: z.array(z.string()),
  hasAccess: z.boolean().describe('Otherwise they must be told some other way'),
  readAt: z.string().nullable(),
  reply: z.enum(replies).nullable(),
});
export type Receipt = z.output<typeof Receipt>;

const addressing = {
  reach: z.enum(reaches).optional().describe('Required. Only an admin reaches the whole centre'),
  sectionIds: someIds(50).optional(),
  parentIds: someIds(500).optional().describe('For chosen families'),
};

export const listAnnouncements = endpoint('GET /api/announcements', {
  summary: 'The announcements that the caller may read: the pinned, then the latest',
  query: z.object({ page: countUpTo(10_000).optional(), id: Id.optional().describe('Only this one') }),
  answer: z.object({ announcements: z.array(Announcement), pageCount: z.int() }),
});

export const previewAnnouncement = endpoint('GET /api/announcements/readers', {
  summary: 'The guardians whom an announcement would reach',
  query: z.object(addressing),
  answer: z.array(Named.extend({ hasAccess: z.boolean() })),
});

export const sendAnnouncement = endpoint('POST /api/announcements', {
  summary: 'Send an announcement: JSON, or a form with `files` and the JSON in `body`',
  body: z.object({
    announcementId: Id.optional().describe('Chosen by the sender, so that sending again makes no second one'),
    ...addressing,
    title: Name.optional().describe('Required'),
    text: z.string().trim().max(limits.textLength).default(''),
    asks: z.enum(askings).default('nothing'),
    isPinned: z.boolean().default(false),
    noChild: z.boolean().optional().describe('Required with photos: they show no child'),
  }),
  upload: 'files',
  answer: Announcement.extend({
    wasSentBefore: z.boolean().describe('Under this id, so this call changed nothing'),
  }),
  status: 201,
});

export const pinAnnouncement = endpoint('PUT /api/announcements/{id}/pin', {
  summary: 'Pin or unpin an announcement',
  body: z.object({ isPinned: z.boolean() }),
});

export const deleteAnnouncement = endpoint('DELETE /api/announcements/{id}', {
  summary: 'Delete an announcement, its files and its replies',
});

export const acknowledge = endpoint('POST /api/announcements/{id}/read', {
  summary: 'Mark an announcement as read, and answer what it asks',
  body: z.object({ reply: z.enum(replies).optional() }),
});

export const listReceipts = endpoint('GET /api/announcements/{id}/receipts', {
  summary: 'Who has read an announcement, and what they answered',
  answer: z.array(Receipt),
});

export const remindOfAnnouncement = endpoint('POST /api/announcements/{id}/remind', {
  summary: 'Remind those who have not read it, or not answered',
  answer: z.object({ reminded: z.int() }),
});

export const readAnnouncementFile = endpoint('GET /api/announcements/{id}/files/{attachmentId}', {
  summary: 'An announcement’s photo or PDF',
  ...attachmentFile,
});
