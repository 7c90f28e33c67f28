import { sql } from 'drizzle-orm';
import { check, index, pgTable, uuid } from 'drizzle-orm/pg-core';
import { children } from '#server/features/children/tables.ts';
import { belongsTo, day, instant, isolated, recordColumns } from '#server/platform/db/columns.ts';

/** A time that a child really spent at the centre. A constraint in the migrations forbids overlaps. */
export const visits = pgTable(
  'visits',
  {
    ...recordColumns(),
    childId: uuid().notNull(),
    /** The day of the arrival, in the centre's time zone. */
    date: day().notNull(),
    arrivedAt: instant().notNull(),
    leftAt: instant(),
  },
  (table) => [
    ...isolated(table, table.id),
    belongsTo('visits_child', table, table.childId, children),
    check('visits_in_order', sql`left_at >= arrived_at`),
    index('visits_by_date').on(table.centerId, table.date),
  ],
);
