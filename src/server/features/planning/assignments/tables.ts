import { boolean, index, jsonb, pgTable, unique, uuid } from 'drizzle-orm/pg-core';
import type { Span } from '#contract/hours.ts';
import { children } from '#server/features/people/children/tables.ts';
import { nannies } from '#server/features/people/nannies/tables.ts';
import { belongsTo, day, isolated, recordColumns } from '#server/platform/db/columns.ts';

/** A planned day. Whether the child came, or was absent, are separate facts. */
export const assignments = pgTable(
  'assignments',
  {
    ...recordColumns(),
    date: day().notNull(),
    childId: uuid().notNull(),
    nannyId: uuid(),
    /** In order. Null takes the opening hours. They say who is here when, and never change a price. */
    hours: jsonb().$type<Span[]>(),
  },
  (table) => [
    ...isolated(table, table.id),
    belongsTo('assignments_child', table, table.childId, children),
    belongsTo('assignments_nanny', table, table.nannyId, nannies),
    unique('assignments_one_a_day').on(table.centerId, table.date, table.childId),
    index('assignments_by_nanny').on(table.centerId, table.nannyId, table.date),
    index('assignments_by_child').on(table.centerId, table.childId, table.date),
  ],
);
/**
 * Where the planning after a child's exit differed from their contracts: a day added, changed or removed by hand.
 * It is kept so that the exit can be put off or undone without losing that work.
 */
export const shelvedDays = pgTable(
  'shelved_days',
  {
    ...recordColumns(),
    date: day().notNull(),
    childId: uuid().notNull(),
    isPlanned: boolean().notNull(),
    hours: jsonb().$type<Span[]>(),
    nannyId: uuid(),
    /** Otherwise the day follows its contract's nanny. */
    hasOwnNanny: boolean().notNull(),
    /** What the contracts gave that day, if anything. */
    reservedHours: jsonb().$type<Span[]>(),
  },
  (table) => [
    ...isolated(table, table.id),
    belongsTo('shelved_days_child', table, table.childId, children),
    belongsTo('shelved_days_nanny', table, table.nannyId, nannies),
    unique('shelved_days_one_a_day').on(table.centerId, table.childId, table.date),
  ],
);
