import { sql } from 'drizzle-orm';
import {
  check,
  doublePrecision,
  jsonb,
  pgTable,
  text,
  unique,
  uuid,
  boolean,
  index,
} from 'drizzle-orm/pg-core';
import {
  nannyRoles,
  type WorkTerms,
  leaveKinds,
  qualifications,
  staffLeaveStatuses,
} from '#contract/features/people/nannies/rules.ts';
import { accounts } from '#server/features/identity/accounts/tables.ts';
import {
  addressColumns,
  belongsTo,
  day,
  instant,
  isolated,
  recordColumns,
} from '#server/platform/db/columns.ts';

export const nannies = pgTable(
  'nannies',
  {
    ...recordColumns(),
    accountId: uuid(),
    name: text().notNull(),
    /** A job title. It grants no right. */
    role: text({ enum: nannyRoles }).notNull().default('Autre'),
    qualification: text({ enum: qualifications }),
    countsWithChildren: boolean().notNull().default(true),
    workTerms: jsonb().$type<WorkTerms[]>().notNull().default([]),
    experience: doublePrecision().notNull().default(0),
    specializations: jsonb().$type<string[]>().notNull().default([]),
    /** Read only while there is no account: otherwise the account's address is the nanny's. */
    email: text(),
    contact: text(),
    birthDate: day(),
    ...addressColumns(),
    createdAt: instant().notNull(),
    archivedAt: instant(),
    /** The row then names no one, and stays only for the days and amounts that point to it. */
    erasedAt: instant(),
  },
  (table) => [
    ...isolated(table, table.id),
    belongsTo('nannies_account', table, table.accountId, accounts),
    unique('nannies_one_per_account').on(table.centerId, table.accountId),
    check('nannies_erased_is_archived', sql`erased_at is null or archived_at is not null`),
  ],
);

/** A nanny's availability is that of her accepted leave today. */
export const staffLeave = pgTable(
  'staff_leave',
  {
    ...recordColumns(),
    nannyId: uuid().notNull(),
    kind: text({ enum: leaveKinds }).notNull(),
    firstDay: day().notNull(),
    /** Null until she is back. */
    lastDay: day(),
    status: text({ enum: staffLeaveStatuses }).notNull(),
  },
  (table) => [
    ...isolated(table, table.id),
    belongsTo('staff_leave_nanny', table, table.nannyId, nannies),
    check('staff_leave_in_order', sql`last_day >= first_day`),
    index('staff_leave_by_nanny').on(table.centerId, table.nannyId),
  ],
);
export type StaffLeaveRow = typeof staffLeave.$inferSelect;
