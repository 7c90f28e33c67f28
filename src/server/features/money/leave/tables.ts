import { sql } from 'drizzle-orm';
import { parents } from '#server/features/people/parents/tables.ts';
import { leaveStatuses } from '#contract/features/money/leave/rules.ts';
import { contracts } from '#server/features/money/contracts/tables.ts';
import { children } from '#server/features/people/children/tables.ts';
import { check, integer, pgTable, text, uuid } from 'drizzle-orm/pg-core';
import { belongsTo, centerId, day, isolated, recordColumns } from '#server/platform/db/columns.ts';
import type { Day } from '#contract/days.ts';

export const leaveRequests = pgTable(
  'leave_requests',
  {
    ...recordColumns(),
    childId: uuid().notNull(),
    parentId: uuid().notNull(),
    firstDay: day().notNull(),
    lastDay: day().notNull(),
    /** The notice is counted from this day, however late the answer comes. */
    askedOn: day().notNull(),
    status: text({ enum: leaveStatuses }).notNull(),
    dayCount: integer().notNull(),
    /** Until it is answered, they are set aside in the counter. After that, only its absences count. */
    deductedDays: day().array().$type<Day[]>().notNull(),
    absenceIds: uuid().array().notNull().default([]),
  },
  (table) => [
    ...isolated(table, table.id),
    belongsTo('leave_requests_child', table, table.childId, children),
    belongsTo('leave_requests_parent', table, table.parentId, parents),
    check('leave_requests_in_order', sql`last_day >= first_day`),
  ],
);

export type LeaveRow = typeof leaveRequests.$inferSelect;

/** A contract's own number of deductible days. Its amendments share them. */
export const leaveAllowances = pgTable(
  'leave_allowances',
  { centerId: centerId(), contractId: uuid().notNull(), dayCount: integer().notNull() },
  (table) => [
    ...isolated(table, table.contractId),
    belongsTo('leave_allowances_contract', table, table.contractId, contracts).onDelete('cascade'),
  ],
);
