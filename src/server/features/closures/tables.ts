import { sql } from 'drizzle-orm';
import { check, pgTable, text } from 'drizzle-orm/pg-core';
import { day, isolated, recordColumns } from '#server/platform/db/columns.ts';

/** Days when the centre is closed, which are not billed. */
export const closures = pgTable(
  'closures',
  { ...recordColumns(), firstDay: day().notNull(), lastDay: day().notNull(), label: text() },
  (table) => [...isolated(table, table.id), check('closures_in_order', sql`last_day >= first_day`)],
);
