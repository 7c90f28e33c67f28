import { sql } from 'drizzle-orm';
import { boolean, check, index, pgTable, text, uuid } from 'drizzle-orm/pg-core';
import { children } from '#server/features/people/children/tables.ts';
import { nannies } from '#server/features/people/nannies/tables.ts';
import { belongsTo, centerId, day, instant, isolated, recordColumns } from '#server/platform/db/columns.ts';

/** A time that an adult spent at the centre: a nanny, or an admin who is not one. */
export const shifts = pgTable(
  'shifts',
  {
    ...recordColumns(),
    nannyId: uuid(),
    /** An admin's account. No foreign key: the record of who was here outlives it. */
    accountId: uuid(),
    /** The day of the arrival, in the centre's time zone. */
    date: day().notNull(),
    arrivedAt: instant().notNull(),
    leftAt: instant(),
    /** False for someone in the office or the kitchen: on the evacuation roll, but not in the ratio. */
    withChildren: boolean().notNull().default(true),
    /** Who last entered or corrected the times by hand. */
    correctedBy: text(),
  },
  (table) => [
    ...isolated(table, table.id),
    belongsTo('shifts_nanny', table, table.nannyId, nannies),
    check('shifts_one_person', sql`(nanny_id is null) <> (account_id is null)`),
    check('shifts_in_order', sql`left_at >= arrived_at`),
    index('shifts_by_date').on(table.centerId, table.date),
  ],
);

/** Whether a child walks, once someone has said so. Until then it follows from their age. */
export const walkers = pgTable(
  'walkers',
  { centerId: centerId(), childId: uuid().notNull(), walks: boolean().notNull() },
  (table) => [...isolated(table, table.childId), belongsTo('walkers_child', table, table.childId, children)],
);
