import { sql } from 'drizzle-orm';
import { check, integer, pgTable, text, uuid } from 'drizzle-orm/pg-core';
import { ruleNames } from '#contract/features/money/billing/rules.ts';
import { children } from '#server/features/people/children/tables.ts';
import { parents } from '#server/features/people/parents/tables.ts';
import { belongsTo, centerId, day, isolated, money } from '#server/platform/db/columns.ts';

/** Each rate holds from its day until the next one. */
export const dailyRates = pgTable(
  'daily_rates',
  { centerId: centerId(), fromDay: day().notNull(), amount: money().notNull() },
  (table) => [...isolated(table, table.fromDay), check('daily_rates_positive', sql`amount >= 0`)],
);

/** The tolerance and the waiting period. Each value holds from its day until the rule's next one. */
export const billingRules = pgTable(
  'billing_rules',
  {
    centerId: centerId(),
    rule: text({ enum: ruleNames }).notNull(),
    fromDay: day().notNull(),
    value: integer().notNull(),
  },
  (table) => isolated(table, table.rule, table.fromDay),
);

/** An admin's answer for a day that nobody reserved, and that more than one household could owe. */
export const dayPayers = pgTable(
  'day_payers',
  {
    centerId: centerId(),
    childId: uuid().notNull(),
    date: day().notNull(),
    /** Null: it goes on the contract that is divided by share. */
    parentId: uuid(),
  },
  (table) => [
    ...isolated(table, table.childId, table.date),
    belongsTo('day_payers_child', table, table.childId, children),
    belongsTo('day_payers_parent', table, table.parentId, parents),
  ],
);
