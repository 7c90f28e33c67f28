import { bigint, pgTable, text } from 'drizzle-orm/pg-core';
import { instant, isolated, recordColumns } from '../db/columns.ts';

/** What is known of each stored file. Its content is in the store, under its centre's id and its own. */
export const files = pgTable(
  'files',
  {
    ...recordColumns(),
    /** Judged by the content, never by the name. */
    type: text().notNull(),
    size: bigint({ mode: 'number' }).notNull(),
    createdAt: instant().notNull(),
  },
  (table) => isolated(table, table.id),
);
