import { index, pgTable, text } from 'drizzle-orm/pg-core';
import { centerId, instant, isolated } from '../db/columns.ts';

/** The writes that came with an `Idempotency-Key`. Without that key, which is not stored, a row tells nothing. */
export const keyedWrites = pgTable(
  'keyed_writes',
  {
    centerId: centerId(),
    /** A hash of the account and the key. */
    id: text().notNull(),
    /** A keyed hash of the method, the address and the body. */
    request: text().notNull(),
    /** Encrypted. Null while the write is under way. */
    answer: text(),
    startedAt: instant().notNull(),
  },
  (table) => [...isolated(table, table.id), index('keyed_writes_by_age').on(table.centerId, table.startedAt)],
);
