import { sql } from 'drizzle-orm';
import { check, pgTable, text } from 'drizzle-orm/pg-core';
import { holidayRegions } from '#contract/features/planning/closures/rules.ts';
import { centerId, day, isolated, recordColumns } from '#server/platform/db/columns.ts';

/** Days when the centre is closed, which are not billed. */
export const closures = pgTable(
  'closures',
  { ...recordColumns(), firstDay: day().notNull(), lastDay: day().notNull(), label: text() },
  (table) => [...isolated(table, table.id), check('closures_in_order', sql`last_day >= first_day`)],
);

/** A centre with no row keeps the holidays of mainland France, and opens on none. */
export const holidayChoices = pgTable(
  'holiday_choices',
  {
    centerId: centerId(),
    region: text({ enum: holidayRegions }).notNull().default('metropole'),
    /** Dates, not names: opening on next year's Whit Monday must not reprice last year's. */
    openedDays: day()
      .array()
      .notNull()
      .default(sql`'{}'`),
  },
  (table) => isolated(table),
);
