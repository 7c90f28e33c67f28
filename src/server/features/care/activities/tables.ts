import { sql } from 'drizzle-orm';
import { check, index, pgTable, text, uuid } from 'drizzle-orm/pg-core';
import { nannies } from '#server/features/people/nannies/tables.ts';
import { belongsTo, centerId, day, isolated, recordColumns } from '#server/platform/db/columns.ts';

export const activities = pgTable(
  'activities',
  {
    ...recordColumns(),
    date: day().notNull(),
    /** `HH:MM` in the centre's time zone, like `endTime`. */
    startTime: text().notNull(),
    endTime: text().notNull(),
    name: text().notNull(),
    comment: text(),
  },
  (table) => [
    ...isolated(table, table.id),
    check('activities_in_order', sql`end_time > start_time`),
    index('activities_by_date').on(table.centerId, table.date),
  ],
);

export const activityNannies = pgTable(
  'activity_nannies',
  { centerId: centerId(), activityId: uuid().notNull(), nannyId: uuid().notNull() },
  (table) => [
    ...isolated(table, table.activityId, table.nannyId),
    belongsTo('activity_nannies_activity', table, table.activityId, activities).onDelete('cascade'),
    belongsTo('activity_nannies_nanny', table, table.nannyId, nannies),
    index('activity_nannies_by_nanny').on(table.centerId, table.nannyId),
  ],
);
