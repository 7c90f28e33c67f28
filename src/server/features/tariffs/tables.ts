import { sql } from 'drizzle-orm';
import { check, pgTable } from 'drizzle-orm/pg-core';
import { centerId, day, isolated, money } from '#server/platform/db/columns.ts';

/** Each rate holds from its day until the next one. */
export const dailyRates = pgTable(
  'daily_rates',
  { centerId: centerId(), fromDay: day().notNull(), amount: money().notNull() },
  (table) => [...isolated(table, table.fromDay), check('daily_rates_positive', sql`amount >= 0`)],
);
