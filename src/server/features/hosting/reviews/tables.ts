import { boolean, index, pgTable, smallint, text, uuid } from 'drizzle-orm/pg-core';
import { instant } from '#server/platform/db/columns.ts';

/** What visitors say of the product. It belongs to the installation, and names no centre, account or address. */
export const reviews = pgTable(
  'reviews',
  {
    id: uuid().primaryKey().defaultRandom(),
    authorName: text(),
    content: text().notNull(),
    rating: smallint().notNull(),
    approved: boolean().notNull(),
    createdAt: instant().notNull(),
  },
  (table) => [index('reviews_by_date').on(table.approved, table.createdAt)],
);
