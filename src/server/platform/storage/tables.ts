import { bigint, pgTable, text, uuid } from 'drizzle-orm/pg-core';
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

/** A resumable upload under way. Its parts are in the store, and have no row in `files`, so no route serves one. */
export const uploads = pgTable(
  'uploads',
  {
    ...recordColumns(),
    accountId: uuid().notNull(),
    filename: text().notNull(),
    /** Null until the sender declares it. */
    size: bigint({ mode: 'number' }),
    received: bigint({ mode: 'number' }).notNull().default(0),
    /** Their ids in the store, in order. */
    parts: uuid().array().notNull().default([]),
    writtenAt: instant().notNull(),
  },
  (table) => isolated(table, table.id),
);
