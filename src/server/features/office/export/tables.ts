import { integer, pgTable } from 'drizzle-orm/pg-core';
import { centerId, instant, isolated } from '#server/platform/db/columns.ts';

/** The centre's last export that was sent to its end. */
export const lastExports = pgTable(
  'last_exports',
  {
    centerId: centerId(),
    finishedAt: instant().notNull(),
    /** How many invoices and credit notes it holds. */
    documents: integer().notNull(),
  },
  (table) => isolated(table),
);
