import { sql } from 'drizzle-orm';
import { check, index, pgTable, uuid } from 'drizzle-orm/pg-core';
import { children } from '#server/features/people/children/tables.ts';
import { nannies } from '#server/features/people/nannies/tables.ts';
import { belongsTo, day, instant, isolated, money, recordColumns } from '#server/platform/db/columns.ts';

/** Membership fees, for a child or for a nanny. They never appear on an invoice. */
export const cotisations = pgTable(
  'cotisations',
  {
    ...recordColumns(),
    childId: uuid(),
    nannyId: uuid(),
    amount: money().notNull(),
    paidOn: day().notNull(),
    validUntil: day().notNull(),
    /** A voided one counts nowhere, and stays as a trace. */
    voidedAt: instant(),
  },
  (table) => [
    ...isolated(table, table.id),
    belongsTo('cotisations_child', table, table.childId, children),
    belongsTo('cotisations_nanny', table, table.nannyId, nannies),
    check('cotisations_one_member', sql`num_nonnulls(child_id, nanny_id) = 1`),
    index('cotisations_by_child').on(table.centerId, table.childId, table.validUntil),
    index('cotisations_by_nanny').on(table.centerId, table.nannyId, table.validUntil),
  ],
);
