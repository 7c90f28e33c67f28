import { sql } from 'drizzle-orm';
import { check, integer, pgTable, uuid } from 'drizzle-orm/pg-core';
import { parents } from '#server/features/people/parents/tables.ts';
import { belongsTo, centerId, day, isolated, money } from '#server/platform/db/columns.ts';

/** The centre's own rows of the scale. One with the day of a shipped row replaces it. */
export const psuScales = pgTable(
  'psu_scales',
  {
    centerId: centerId(),
    fromDay: day().notNull(),
    floor: money().notNull(),
    ceiling: money().notNull(),
    collective: integer().array().notNull(),
    family: integer().array().notNull(),
  },
  (table) => [
    ...isolated(table, table.fromDay),
    check('psu_scales_ordered', sql`floor between 0 and ceiling`),
  ],
);

/** A household goes by the guardian who declared it. Each row holds from its day until the next one. */
export const households = pgTable(
  'households',
  {
    centerId: centerId(),
    parentId: uuid().notNull(),
    fromDay: day().notNull(),
    /** Null: unknown. */
    monthlyResources: money(),
    /** When that is how they were given. */
    yearlyResources: money(),
    children: integer().notNull(),
    disabledChildren: integer().notNull(),
  },
  (table) => [
    ...isolated(table, table.parentId, table.fromDay),
    belongsTo('households_parent', table, table.parentId, parents),
    check('households_children', sql`children >= 1 and disabled_children between 0 and children`),
  ],
);
