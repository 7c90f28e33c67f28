import { pgTable, uuid } from 'drizzle-orm/pg-core';
import { children } from '#server/features/people/children/tables.ts';
import { belongsTo, centerId, day, instant, isolated } from '#server/platform/db/columns.ts';

/** The last day whose summary went out, so that no family gets a day's summary twice. */
export const daySummaries = pgTable(
  'day_summaries',
  {
    centerId: centerId(),
    childId: uuid().notNull(),
    date: day().notNull(),
    /** The departure that it announced. */
    leftAt: instant(),
  },
  (table) => [
    ...isolated(table, table.childId),
    belongsTo('day_summaries_child', table, table.childId, children),
  ],
);
