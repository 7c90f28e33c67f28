import { sql } from 'drizzle-orm';
import { boolean, check, index, integer, jsonb, pgTable, text, unique, uuid } from 'drizzle-orm/pg-core';
import type { Month } from '#contract/days.ts';
import { statedFigures, recordedMethods } from '#contract/features/money/billing/rules.ts';
import { children } from '#server/features/people/children/tables.ts';
import { parents } from '#server/features/people/parents/tables.ts';
import {
  belongsTo,
  centerId,
  day,
  instant,
  isolated,
  money,
  month,
  recordColumns,
} from '#server/platform/db/columns.ts';
import type { InvoiceDocument } from './document.ts';

/** A statement is one payer's month. It has no row of its own: these two columns are its identity. */
const statementColumns = () => ({ ...recordColumns(), parentId: uuid().notNull(), month: month().notNull() });

/** Invoices and credit notes. A trigger in the migrations refuses to change or delete one. */
export const invoices = pgTable(
  'invoices',
  {
    ...statementColumns(),
    kind: text({ enum: ['invoice', 'credit_note'] }).notNull(),
    /** 1 for a statement's first invoice. A credit note has the revision of the invoice that it cancels. */
    revision: integer().notNull(),
    year: integer().notNull(),
    sequence: integer().notNull(),
    number: text().notNull(),
    issuedAt: instant().notNull(),
    issuedOn: day().notNull(),
    dueOn: day().notNull(),
    /** Below zero for a credit note, so that a sum gives what is billed. */
    total: money().notNull(),

    /** The direct debit that it announces. */
    debitOn: day(),
    debitAmount: money(),
    document: jsonb().$type<InvoiceDocument>().notNull(),
  },
  (table) => [
    ...isolated(table, table.id),
    belongsTo('invoices_parent', table, table.parentId, parents),
    unique('invoices_number').on(table.centerId, table.kind, table.year, table.sequence),
    index('invoices_by_payer').on(table.centerId, table.parentId),
    index('invoices_by_number').on(table.centerId, table.number),
    unique('invoices_once_a_statement').on(
      table.centerId,
      table.month,
      table.parentId,
      table.revision,
      table.kind,
    ),
  ],
);

/** A discount (below zero) or an extra line. */
export const adjustments = pgTable(
  'adjustments',
  {
    ...statementColumns(),
    childId: uuid().notNull(),
    amount: money().notNull(),
    reason: text().notNull(),
    excludedFrom: text({ enum: statedFigures }).array(),
    createdAt: instant().notNull(),
  },
  (table) => [
    ...isolated(table, table.id),
    belongsTo('adjustments_parent', table, table.parentId, parents),
    belongsTo('adjustments_child', table, table.childId, children),
    index('adjustments_by_statement').on(table.centerId, table.month, table.parentId),
  ],
);

/** Money received, or refunded (below zero). A voided payment is one that never happened. */
export const payments = pgTable(
  'payments',
  {
    ...recordColumns(),
    parentId: uuid().notNull(),
    /** The months that it settles first. Where it really goes is worked out on reading, in `account.ts`. */
    months: month()
      .array()
      .$type<Month[]>()
      .notNull()
      .default(sql`'{}'`),
    /** The most that waits for the drafts among those months: what they asked for when it was recorded. */
    ahead: money(),
    reference: text(),
    amount: money().notNull(),
    paidOn: day().notNull(),
    method: text({ enum: recordedMethods }).notNull(),
    /** Recorded by the paid toggle, which voids no other payment. */
    isToggled: boolean().notNull().default(false),
    createdAt: instant().notNull(),
    voidedAt: instant(),
  },
  (table) => [
    ...isolated(table, table.id),
    belongsTo('payments_parent', table, table.parentId, parents),
    check('payments_not_nothing', sql`amount <> 0`),
    index('payments_by_payer').on(table.centerId, table.parentId),
  ],
);

/** The months whose closing day has been dealt with: closed once, or passed while automatic closing was off. */
export const settledMonths = pgTable(
  'settled_months',
  {
    centerId: centerId(),
    month: month().notNull(),
    isClosed: boolean().notNull().default(false),
    /** Its invoices may not agree with the facts. Triggers set it whenever a fact of a closed month changes. */
    needsCheck: boolean().notNull().default(false),
    /** Those that automatic closing held back, and will invoice once it can. */
    heldPayerIds: uuid()
      .array()
      .notNull()
      .default(sql`'{}'`),
  },
  (table) => isolated(table, table.month),
);

/** The key is what keeps a family from being reminded twice in a day. */
export const paymentReminders = pgTable(
  'payment_reminders',
  { centerId: centerId(), parentId: uuid().notNull(), remindedOn: day().notNull() },
  (table) => [
    ...isolated(table, table.parentId, table.remindedOn),
    belongsTo('payment_reminders_parent', table, table.parentId, parents).onDelete('cascade'),
  ],
);
