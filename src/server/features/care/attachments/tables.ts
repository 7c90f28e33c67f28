import { index, integer, pgTable, text, uuid } from 'drizzle-orm/pg-core';
import { files } from '#server/platform/storage/tables.ts';
import { belongsTo, isolated, recordColumns } from '#server/platform/db/columns.ts';

export const attachments = pgTable(
  'attachments',
  {
    ...recordColumns(),
    /** A message or an announcement. */
    ownerId: uuid().notNull(),
    position: integer().notNull(),
    name: text().notNull(),
    fileId: uuid().notNull(),
    thumbnailId: uuid(),
  },
  (table) => [
    ...isolated(table, table.id),
    belongsTo('attachments_file', table, table.fileId, files),
    belongsTo('attachments_thumbnail', table, table.thumbnailId, files),
    index('attachments_by_owner').on(table.centerId, table.ownerId),
  ],
);
