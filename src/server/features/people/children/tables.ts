import { sql } from 'drizzle-orm';
import { boolean, check, index, integer, pgTable, text, uuid } from 'drizzle-orm/pg-core';
import { groups, sexes } from '#contract/features/people/children/rules.ts';
import { nannies } from '#server/features/people/nannies/tables.ts';
import { parents } from '#server/features/people/parents/tables.ts';
import {
  belongsTo,
  centerId,
  day,
  instant,
  isolated,
  month,
  recordColumns,
} from '#server/platform/db/columns.ts';

export const children = pgTable(
  'children',
  {
    ...recordColumns(),
    name: text().notNull(),
    sexe: text({ enum: sexes }),
    birthDate: day(),
    /** Read only while there is no birth date, like `statedGroup`. */
    statedAge: integer(),
    statedGroup: text({ enum: groups }),
    allergies: text(),
    /** The first and the last day of care. The child is archived once the last is over. */
    entryDate: day(),
    exitDate: day(),
    createdAt: instant().notNull(),
    archivedAt: instant(),
    /** The row then names no one, and stays only for the days and amounts that point to it. */
    erasedAt: instant(),
  },
  (table) => [
    ...isolated(table, table.id),
    check('children_stay_in_order', sql`exit_date >= entry_date`),
    check('children_erased_is_archived', sql`erased_at is null or archived_at is not null`),
  ],
);

export const guardianships = pgTable(
  'guardianships',
  {
    centerId: centerId(),
    childId: uuid().notNull(),
    parentId: uuid().notNull(),
    position: integer().notNull(),
    authority: boolean().notNull().default(true),
    suspended: boolean().notNull().default(false),
    /** Null until the guardian has answered. */
    photoConsent: boolean(),
    photoConsentAt: instant(),
  },
  (table) => [
    ...isolated(table, table.childId, table.parentId),
    belongsTo('guardianships_child', table, table.childId, children),
    belongsTo('guardianships_parent', table, table.parentId, parents),
    index('guardianships_by_parent').on(table.centerId, table.parentId),
  ],
);

/**
 * Who pays a child's bill. The rows of one `fromMonth` are a set, in force until the next set.
 * They outlive a guardianship, so that past months keep their payer. A set totals 100, or 0 when
 * no one is left to pay.
 */
export const billShares = pgTable(
  'bill_shares',
  {
    centerId: centerId(),
    childId: uuid().notNull(),
    fromMonth: month().notNull(),
    parentId: uuid().notNull(),
    /** The odd cent of a tie goes to the lowest. */
    position: integer().notNull(),
    share: integer().notNull(),
    /** False for the 100 that a first guardian holds until an admin says otherwise. */
    isStated: boolean().notNull(),
  },
  (table) => [
    ...isolated(table, table.childId, table.fromMonth, table.parentId),
    belongsTo('bill_shares_child', table, table.childId, children),
    belongsTo('bill_shares_parent', table, table.parentId, parents),
    check('bill_shares_percentage', sql`share between 0 and 100`),
  ],
);

export const childNannies = pgTable(
  'child_nannies',
  { centerId: centerId(), childId: uuid().notNull(), nannyId: uuid().notNull() },
  (table) => [
    ...isolated(table, table.childId, table.nannyId),
    belongsTo('child_nannies_child', table, table.childId, children),
    belongsTo('child_nannies_nanny', table, table.nannyId, nannies),
    index('child_nannies_by_nanny').on(table.centerId, table.nannyId),
  ],
);
