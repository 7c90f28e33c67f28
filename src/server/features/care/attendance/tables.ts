import { sql } from 'drizzle-orm';
import { boolean, check, index, integer, pgTable, text, uuid } from 'drizzle-orm/pg-core';
import { eventTypes } from '#contract/features/care/attendance/rules.ts';
import { children } from '#server/features/people/children/tables.ts';
import { belongsTo, day, instant, isolated, recordColumns } from '#server/platform/db/columns.ts';

/** What staff recorded. Ids are made by the devices, so that sending one again adds nothing. */
export const attendanceEvents = pgTable(
  'attendance_events',
  {
    ...recordColumns(),
    childId: uuid().notNull(),
    type: text({ enum: eventTypes }).notNull(),
    /** As last corrected, like `date`. */
    at: instant().notNull(),
    date: day().notNull(),
    collectedBy: text(),
    /** Copied, not joined: the trace outlives an account. */
    authorName: text().notNull(),
    /** Its author is then whoever brought or collected the child. */
    isAtDoor: boolean().notNull().default(false),
    receivedAt: instant().notNull(),
    cancelled: boolean().notNull().default(false),
  },
  (table) => [
    ...isolated(table, table.id),
    belongsTo('attendance_events_child', table, table.childId, children),
    index('attendance_events_by_date').on(table.centerId, table.date, table.childId),
  ],
);

export const attendanceCorrections = pgTable(
  'attendance_corrections',
  {
    ...recordColumns(),
    eventId: uuid().notNull(),
    /** How many corrections the event had before this one. */
    position: integer().notNull(),
    fromTime: instant().notNull(),
    /** Null when the event was cancelled. */
    toTime: instant(),
    /** Who the departure named until then, when the correction names someone else. */
    formerCollector: text(),
    authorName: text().notNull(),
    madeAt: instant().notNull(),
  },
  (table) => [
    ...isolated(table, table.id),
    belongsTo('attendance_corrections_event', table, table.eventId, attendanceEvents).onDelete('cascade'),
    index('attendance_corrections_by_event').on(table.centerId, table.eventId),
  ],
);

/**
 * A time that a child really spent at the centre, worked out from the events, with the id of its arrival.
 * A constraint in the migrations forbids overlaps.
 */
export const visits = pgTable(
  'visits',
  {
    ...recordColumns(),
    childId: uuid().notNull(),
    /** The day of the arrival, in the centre's time zone. */
    date: day().notNull(),
    arrivedAt: instant().notNull(),
    leftAt: instant(),
    collectedBy: text(),
  },
  (table) => [
    ...isolated(table, table.id),
    belongsTo('visits_child', table, table.childId, children),
    check('visits_in_order', sql`left_at >= arrived_at`),
    index('visits_by_date').on(table.centerId, table.date),
    index('visits_open')
      .on(table.centerId, table.date)
      .where(sql`left_at is null`),
  ],
);
