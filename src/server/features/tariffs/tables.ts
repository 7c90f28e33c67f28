import { sql } from 'drizzle-orm';
import { check, pgTable, text } from 'drizzle-orm/pg-core';
import { centerId, day, isolated, money, recordColumns } from '#server/platform/db/columns.ts';

/** Each rate holds from its day until the next one. */
export const dailyRates = pgTable(
  'daily_rates',
  { centerId: centerId(), fromDay: day().notNull(), amount: money().notNull() },
  (table) => [...isolated(table, table.fromDay), check('daily_rates_positive', sql`amount >= 0`)],
);

/** Days when the centre is closed, which are not billed. */
export const closures = pgTable(
  'closures',
  { ...recordColumns(), firstDay: day().notNull(), lastDay: day().notNull(), label: text() },
  (table) => [...isolated(table, table.id), check('closures_in_order', sql`last_day >= first_day`)],
);
