import { index, jsonb, pgTable, text, uuid } from 'drizzle-orm/pg-core';
import type { Day } from '#contract/days.ts';
import { meals } from '#contract/features/care/daily-log/rules.ts';
import { statedFigures } from '#contract/features/money/billing/rules.ts';
import { feeKinds } from '#contract/features/money/fees/rules.ts';
import { contracts } from '#server/features/money/contracts/tables.ts';
import { children } from '#server/features/people/children/tables.ts';
import { belongsTo, centerId, isolated, money, month, recordColumns } from '#server/platform/db/columns.ts';

export const fees = pgTable(
  'fees',
  {
    ...recordColumns(),
    name: text().notNull(),
    kind: text({ enum: feeKinds }).notNull(),
    meal: text({ enum: meals }),
    excludedFrom: text({ enum: statedFigures }).array().notNull(),
  },
  (table) => isolated(table, table.id),
);

export const feePrices = pgTable(
  'fee_prices',
  {
    centerId: centerId(),
    feeId: uuid().notNull(),
    fromMonth: month().notNull(),
    /** For a percentage, hundredths of a percent. */
    amount: money().notNull(),
  },
  (table) => [
    ...isolated(table, table.feeId, table.fromMonth),
    belongsTo('fee_prices_fee', table, table.feeId, fees).onDelete('cascade'),
  ],
);

export const feeLinks = pgTable(
  'fee_links',
  {
    ...recordColumns(),
    feeId: uuid().notNull(),
    childId: uuid().notNull(),
    contractId: uuid(),
    fromMonth: month().notNull(),
    untilMonth: month(),
    /** The day of each meal, once the child's log has been erased: the invoices rest on them. */
    keptMeals: jsonb().$type<Day[]>(),
  },
  (table) => [
    ...isolated(table, table.id),
    belongsTo('fee_links_fee', table, table.feeId, fees),
    belongsTo('fee_links_child', table, table.childId, children),
    belongsTo('fee_links_contract', table, table.contractId, contracts),
    index('fee_links_by_fee').on(table.centerId, table.feeId),
  ],
);
