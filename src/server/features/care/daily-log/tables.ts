import { sql } from 'drizzle-orm';
import { check, doublePrecision, index, integer, pgTable, text, uuid } from 'drizzle-orm/pg-core';
import { entryKinds, meals, moods, nappies, portions } from '#contract/features/care/daily-log/rules.ts';
import { children } from '#server/features/people/children/tables.ts';
import { belongsTo, centerId, day, instant, isolated, recordColumns } from '#server/platform/db/columns.ts';

export const logEntries = pgTable(
  'log_entries',
  {
    ...recordColumns(),
    childId: uuid().notNull(),
    kind: text({ enum: entryKinds }).notNull(),
    at: instant().notNull(),
    date: day().notNull(),
    meal: text({ enum: meals }),
    eaten: text({ enum: portions }),
    millilitres: integer(),
    endedAt: instant(),
    nappy: text({ enum: nappies }),
    celsius: doublePrecision(),
    mood: text({ enum: moods }),
    note: text(),
    authorName: text().notNull(),
    /** The row stays, so that a device that sends the entry again does not bring it back. */
    removedAt: instant(),
  },
  (table) => [
    ...isolated(table, table.id),
    belongsTo('log_entries_child', table, table.childId, children),
    check('log_entries_in_order', sql`ended_at >= at`),
    index('log_entries_by_date').on(table.centerId, table.date, table.childId),
  ],
);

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
