import { sql } from 'drizzle-orm';
import { nannies } from '#server/features/people/nannies/tables.ts';
import {
  boolean,
  check,
  doublePrecision,
  index,
  integer,
  jsonb,
  pgTable,
  text,
  uuid,
} from 'drizzle-orm/pg-core';
import { belongsTo, centerId, day, instant, isolated, recordColumns } from '#server/platform/db/columns.ts';
import type { Span } from '#contract/hours.ts';
import { Gap, RotaShift } from '#contract/features/care/rota/endpoints.ts';

/** A week that has been saved. */
export const rotaWeeks = pgTable(
  'rota_weeks',
  {
    centerId: centerId(),
    week: day().notNull(),
    version: integer().notNull(),
    publishedAt: instant(),
    /** The gaps that the week was published with, which the director has been told of. */
    knownGaps: jsonb().$type<Gap[]>().notNull().default([]),
  },
  (table) => isolated(table, table.week),
);

/** A week has two sets: the director's draft, and the one that the staff see. A shift in leave stays, and counts for nothing. */
export const rotaShifts = pgTable(
  'rota_shifts',
  {
    ...recordColumns(),
    nannyId: uuid().notNull(),
    date: day().notNull(),
    startTime: text().notNull(),
    endTime: text().notNull(),
    breaks: jsonb().$type<Span[]>().notNull(),
    /** No foreign key: a shift outlives its section. */
    sectionId: uuid(),
    isPinned: boolean().notNull(),
    isPublished: boolean().notNull(),
  },
  (table) => [
    ...isolated(table, table.id),
    belongsTo('rota_shifts_nanny', table, table.nannyId, nannies),
    check('rota_shifts_in_order', sql`end_time > start_time`),
    index('rota_shifts_by_date').on(table.centerId, table.date),
  ],
);

export const rotaPatterns = pgTable(
  'rota_patterns',
  {
    ...recordColumns(),
    name: text().notNull(),
    week: day().notNull(),
    shifts: jsonb().$type<RotaShift[]>().notNull(),
  },
  (table) => isolated(table, table.id),
);

/** A centre has no row until an admin changes a limit. */
export const workLimits = pgTable(
  'work_limits',
  {
    centerId: centerId(),
    dayHours: doublePrecision().notNull(),
    weekHours: doublePrecision().notNull(),
    averageHours: doublePrecision().notNull(),
    dayRestHours: doublePrecision().notNull(),
    weekRestHours: doublePrecision().notNull(),
    breakAfterHours: doublePrecision().notNull(),
    breakMinutes: integer().notNull(),
  },
  (table) => isolated(table),
);
