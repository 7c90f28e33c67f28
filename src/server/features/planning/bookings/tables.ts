import { sql } from 'drizzle-orm';
import { parents } from '#server/features/people/parents/tables.ts';
import { children } from '#server/features/people/children/tables.ts';
import { bookingStatuses } from '#contract/features/planning/bookings/rules.ts';
import { belongsTo, day, instant, isolated, money, recordColumns } from '#server/platform/db/columns.ts';
import { bigint, boolean, check, index, pgTable, text, uuid } from 'drizzle-orm/pg-core';

export const bookings = pgTable(
  'bookings',
  {
    ...recordColumns(),
    /** Their turn among those who wait. */
    rank: bigint({ mode: 'number' }).generatedAlwaysAsIdentity(),
    childId: uuid().notNull(),
    /** The guardian who asked, or for whom an admin did. */
    parentId: uuid(),
    date: day().notNull(),
    startTime: text().notNull(),
    endTime: text().notNull(),
    status: text({ enum: bookingStatuses }).notNull(),
    /** As quoted. An invoice prices the hours afresh. */
    price: money(),
    /** The cut-off as it was when they asked. */
    freeUntil: instant().notNull(),
    offeredUntil: instant(),
    /** The planned day that accepting it made or lengthened. It stands only as far as that day still has its hours. */
    assignmentId: uuid(),
    isWonBack: boolean().notNull().default(false),
    createdAt: instant().notNull(),
  },
  (table) => [
    ...isolated(table, table.id),
    belongsTo('bookings_child', table, table.childId, children),
    belongsTo('bookings_parent', table, table.parentId, parents),
    check('bookings_in_order', sql`end_time > start_time`),
    index('bookings_by_date').on(table.centerId, table.date),
  ],
);

export type BookingRow = typeof bookings.$inferSelect;
