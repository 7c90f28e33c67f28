import { pgTable, text, uuid, boolean } from 'drizzle-orm/pg-core';
import { paymentMethods } from '#contract/features/money/billing/rules.ts';
import { parents } from '#server/features/people/parents/tables.ts';
import { belongsTo, day, instant, isolated, money, recordColumns } from '#server/platform/db/columns.ts';

/** Received, or returned (below zero). What is set against an invoice is a payment whose method is `deposit`. */
export const deposits = pgTable(
  'deposits',
  {
    ...recordColumns(),
    parentId: uuid().notNull(),
    amount: money().notNull(),
    paidOn: day().notNull(),
    method: text({ enum: paymentMethods }).notNull(),
    reference: text(),
    /** It was already held when the centre came from another tool, so no bank line or slip has it. */
    isCarried: boolean().notNull().default(false),
    createdAt: instant().notNull(),
    voidedAt: instant(),
  },
  (table) => [...isolated(table, table.id), belongsTo('deposits_parent', table, table.parentId, parents)],
);
