import { sql } from 'drizzle-orm';
import { boolean, check, index, pgTable, text, uuid } from 'drizzle-orm/pg-core';
import { children } from '#server/features/children/tables.ts';
import { belongsTo, day, isolated, recordColumns } from '#server/platform/db/columns.ts';

export const absences = pgTable(
  'absences',
  {
    ...recordColumns(),
    childId: uuid().notNull(),
    firstDay: day().notNull(),
    lastDay: day().notNull(),
    reason: text({
      enum: ['certified_illness', 'hospitalisation', 'exclusion', 'illness', 'leave', 'other'],
    }).notNull(),
    /** An admin's decision not to bill it, whatever the reason. */
    excused: boolean().notNull().default(false),
  },
  (table) => [
    ...isolated(table, table.id),
    belongsTo('absences_child', table, table.childId, children),
    check('absences_in_order', sql`last_day >= first_day`),
    index('absences_by_day').on(table.centerId, table.lastDay),
  ],
);
