import { sql } from 'drizzle-orm';
import { boolean, check, index, pgTable, text, uuid } from 'drizzle-orm/pg-core';
import { absenceReasons, noticeKinds } from '#contract/features/planning/absences/rules.ts';
import { children } from '#server/features/people/children/tables.ts';
import { belongsTo, day, instant, isolated, recordColumns } from '#server/platform/db/columns.ts';

const declarationColumns = () => ({
  ...recordColumns(),
  childId: uuid().notNull(),
  note: text(),
  /** An account. No foreign key: what was declared outlives it. */
  authorId: uuid(),
  declaredAt: instant(),
});

export const absences = pgTable(
  'absences',
  {
    ...declarationColumns(),
    firstDay: day().notNull(),
    lastDay: day().notNull(),
    reason: text({ enum: absenceReasons }).notNull(),
    /** An admin's decision not to bill it, whatever the reason. */
    excused: boolean().notNull().default(false),
    /** Whether an admin has set or confirmed the reason. */
    qualified: boolean().notNull().default(false),
  },
  (table) => [
    ...isolated(table, table.id),
    belongsTo('absences_child', table, table.childId, children),
    check('absences_in_order', sql`last_day >= first_day`),
    index('absences_by_day').on(table.centerId, table.lastDay),
  ],
);

/** A delay or a morning note. Neither has any bearing on a bill. */
export const dayNotices = pgTable(
  'day_notices',
  {
    ...declarationColumns(),
    kind: text({ enum: noticeKinds }).notNull(),
    date: day().notNull(),
    /** `HH:MM` in the centre's time zone, for a delay. */
    expectedAt: text(),
  },
  (table) => [
    ...isolated(table, table.id),
    belongsTo('day_notices_child', table, table.childId, children),
    index('day_notices_by_date').on(table.centerId, table.date),
  ],
);
