import type { Cents } from '#contract/money.ts';
import { sql } from 'drizzle-orm';
import { check, index, integer, jsonb, pgTable, text, uniqueIndex, uuid, boolean } from 'drizzle-orm/pg-core';
import type { Day, Month } from '#contract/days.ts';
import {
  contractKinds,
  endReasons,
  tariffKinds,
  type Leave,
  type SettlingIn,
} from '#contract/features/money/contracts/rules.ts';
import { type Slot } from '#contract/hours.ts';
import { children } from '#server/features/people/children/tables.ts';
import { nannies } from '#server/features/people/nannies/tables.ts';
import { parents } from '#server/features/people/parents/tables.ts';
import { belongsTo, day, instant, isolated, money, recordColumns } from '#server/platform/db/columns.ts';

/**
 * One set of terms, priced on its own. An amendment ends a row the day before it takes effect, and adds
 * another that names it in `amendsId`. An early end only sets the row's end. Nothing else changes its hours or price.
 */
export const contracts = pgTable(
  'contracts',
  {
    ...recordColumns(),
    childId: uuid().notNull(),
    /** The guardian in whose name it is, who pays all of it. Null: it is divided by share. */
    parentId: uuid(),
    /** Whose household sets the PSU price of a contract that is in nobody's name. */
    householdParentId: uuid(),
    /** Whom the reserved days are assigned to. */
    nannyId: uuid(),
    amendsId: uuid(),
    kind: text({ enum: contractKinds }).notNull(),
    firstDay: day().notNull(),
    lastDay: day().notNull(),
    /** The day before `firstDay` when it never took effect. */
    endedOn: day(),
    endReason: text({ enum: endReasons }),
    /** On an amendment that an earlier contract's end cancelled: its own last day, should that end be undone. */
    resumesUntil: day(),
    /** Those three as they were before the child's exit date cut it short. They come back if that date is moved. */
    endBeforeExit: jsonb().$type<{
      endedOn: Day | null;
      endReason: (typeof endReasons)[number] | null;
      resumesUntil: Day | null;
    }>(),
    weeks: jsonb().$type<Slot[][]>().notNull(),
    cycleStart: day().notNull(),
    /** Pricing does not read it: its days are in `closedDays`. */
    leave: jsonb().$type<Leave[]>().notNull().default([]),
    closedDays: day().array().$type<Day[]>().notNull(),
    settlingIn: jsonb().$type<SettlingIn>(),
    /** How the total is spread: a weight for each month from that of `firstDay`. Empty without instalments. */
    monthWeights: integer()
      .array()
      .notNull()
      .default(sql`'{}'`),
    tariff: text({ enum: tariffKinds }).notNull(),
    /** The free price, or an admin's override of the PSU price. */
    hourlyRate: money(),
    /** Placed by child welfare: the PSU price is then no household's. */
    isPlaced: boolean().notNull().default(false),
    /** The instalments that another tool billed at another amount. */
    billedElsewhere: jsonb().$type<Partial<Record<Month, Cents>>>().notNull().default({}),
    createdAt: instant().notNull(),
  },
  (table) => [
    ...isolated(table, table.id),
    belongsTo('contracts_child', table, table.childId, children),
    belongsTo('contracts_parent', table, table.parentId, parents),
    belongsTo('contracts_household', table, table.householdParentId, parents),
    belongsTo('contracts_nanny', table, table.nannyId, nannies),
    belongsTo('contracts_amends', table, table.amendsId, table),
    uniqueIndex('contracts_one_amendment')
      .on(table.centerId, table.amendsId)
      .where(sql`end_reason is distinct from 'ended' or ended_on >= first_day`),
    check('contracts_in_order', sql`last_day >= first_day and ended_on between first_day - 1 and last_day`),
    check('contracts_end_has_reason', sql`(ended_on is null) = (end_reason is null)`),
    check('contracts_counts', sql`0 <= all(month_weights) and hourly_rate >= 0`),
    check('contracts_priced', sql`tariff <> 'hourly' or hourly_rate is not null`),
    index('contracts_by_child').on(table.centerId, table.childId),
  ],
);

export type ContractRow = typeof contracts.$inferSelect;
