import { parents } from '#server/features/people/parents/tables.ts';
import { integer, pgTable, uuid, boolean } from 'drizzle-orm/pg-core';
import { children } from '#server/features/people/children/tables.ts';
import { belongsTo, centerId, day, isolated, money, month } from '#server/platform/db/columns.ts';

/** What a payer owed, or had in credit (below zero), when the centre came from another tool. */
export const openingBalances = pgTable(
  'opening_balances',
  {
    centerId: centerId(),
    parentId: uuid().notNull(),
    amount: money().notNull(),
    date: day().notNull(),
    dueOn: day().notNull(),
  },
  (table) => [
    ...isolated(table, table.parentId),
    belongsTo('opening_balances_parent', table, table.parentId, parents),
  ],
);

/** A child's figures in the other tool, from January to the end of `untilMonth`. */
export const carriedTotals = pgTable(
  'carried_totals',
  {
    centerId: centerId(),
    childId: uuid().notNull(),
    year: integer().notNull(),
    untilMonth: month().notNull(),
    billedMinutes: integer().notNull(),
    attendedMinutes: integer().notNull(),
    amount: money().notNull(),
    /** One of the three figures has not been given. */
    isPartial: boolean().notNull().default(false),
    /** Null: as the child's contracts say. */
    isPsu: boolean(),
    /** The last month that the child's `carriedPayments` cover. Null: they have not been entered, or are in doubt. */
    paidUntil: month(),
  },
  (table) => [
    ...isolated(table, table.childId, table.year),
    belongsTo('carried_totals_child', table, table.childId, children),
  ],
);

/** What a payer had paid for a child in that year, 0 included. It is in no account: only the tax certificate counts it. */
export const carriedPayments = pgTable(
  'carried_payments',
  {
    centerId: centerId(),
    childId: uuid().notNull(),
    parentId: uuid().notNull(),
    year: integer().notNull(),
    amount: money().notNull(),
    cesuAmount: money().notNull(),
  },
  (table) => [
    ...isolated(table, table.childId, table.parentId, table.year),
    belongsTo('carried_payments_child', table, table.childId, children),
    belongsTo('carried_payments_parent', table, table.parentId, parents),
  ],
);
