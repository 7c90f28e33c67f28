import { pgTable, text } from 'drizzle-orm/pg-core';
import { centerId, isolated } from '#server/platform/db/columns.ts';

/** The codes that a centre has changed. */
export const accountCodes = pgTable(
  'account_codes',
  {
    centerId: centerId(),
    /** An account's name, or a payer's id. */
    account: text().notNull(),
    code: text().notNull(),
  },
  (table) => isolated(table, table.account),
);
