import { sql } from 'drizzle-orm';
import { check, index, integer, pgTable, text, unique, uuid } from 'drizzle-orm/pg-core';
import { sectionColors } from '#contract/features/people/sections/rules.ts';
import { children } from '#server/features/people/children/tables.ts';
import { nannies } from '#server/features/people/nannies/tables.ts';
import { belongsTo, centerId, day, isolated, recordColumns } from '#server/platform/db/columns.ts';

export const sections = pgTable(
  'sections',
  {
    ...recordColumns(),
    name: text().notNull(),
    color: text({ enum: sectionColors }).notNull(),
    places: integer().notNull(),
    minMonths: integer(),
    maxMonths: integer(),
  },
  (table) => [...isolated(table, table.id), check('sections_ages_in_order', sql`max_months > min_months`)],
);

/** A child is in a section from a day until their next placement. Null is no section. */
export const placements = pgTable(
  'placements',
  { ...recordColumns(), childId: uuid().notNull(), sectionId: uuid(), fromDay: day().notNull() },
  (table) => [
    ...isolated(table, table.id),
    belongsTo('placements_child', table, table.childId, children),
    belongsTo('placements_section', table, table.sectionId, sections),
    unique('placements_one_a_day').on(table.centerId, table.childId, table.fromDay),
  ],
);

export const sectionStaff = pgTable(
  'section_staff',
  { centerId: centerId(), sectionId: uuid().notNull(), nannyId: uuid().notNull() },
  (table) => [
    ...isolated(table, table.sectionId, table.nannyId),
    belongsTo('section_staff_section', table, table.sectionId, sections),
    belongsTo('section_staff_nanny', table, table.nannyId, nannies),
    index('section_staff_by_nanny').on(table.centerId, table.nannyId),
  ],
);
