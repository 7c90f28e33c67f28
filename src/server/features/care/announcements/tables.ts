import { parents } from '#server/features/people/parents/tables.ts';
import { belongsTo, centerId, instant, isolated, recordColumns } from '#server/platform/db/columns.ts';
import { askings, reaches, replies } from '#contract/features/care/announcements/rules.ts';
import { bigint, boolean, pgTable, text, uuid } from 'drizzle-orm/pg-core';

export const announcements = pgTable(
  'announcements',
  {
    ...recordColumns(),
    rank: bigint({ mode: 'number' }).generatedAlwaysAsIdentity(),
    /** No foreign key, and the name is copied: an announcement outlives its author's account. */
    authorId: uuid().notNull(),
    authorName: text().notNull(),
    /** Its author's record as a nanny, for her erasure. */
    nannyId: uuid(),
    isFromDirection: boolean().notNull(),
    title: text().notNull(),
    text: text().notNull(),
    reach: text({ enum: reaches }).notNull(),
    sectionIds: uuid().array().notNull(),
    asks: text({ enum: askings }).notNull(),
    isPinned: boolean().notNull(),
    createdAt: instant().notNull(),
    remindedAt: instant(),
  },
  (table) => isolated(table, table.id),
);

/** Each guardian that it was sent to, who reads it while one of those children is still theirs here. */
export const announcementReceipts = pgTable(
  'announcement_receipts',
  {
    centerId: centerId(),
    announcementId: uuid().notNull(),
    parentId: uuid().notNull(),
    childIds: uuid().array().notNull(),
    readAt: instant(),
    reply: text({ enum: replies }),
  },
  (table) => [
    ...isolated(table, table.announcementId, table.parentId),
    belongsTo('announcement_receipts_announcement', table, table.announcementId, announcements).onDelete(
      'cascade',
    ),
    belongsTo('announcement_receipts_parent', table, table.parentId, parents),
  ],
);
