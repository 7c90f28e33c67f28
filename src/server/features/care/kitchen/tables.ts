import { pgTable, text } from 'drizzle-orm/pg-core';
import { centerId, day, isolated } from '#server/platform/db/columns.ts';

export const menus = pgTable(
  'menus',
  { centerId: centerId(), date: day().notNull(), lunch: text(), snack: text() },
  (table) => isolated(table, table.date),
);
