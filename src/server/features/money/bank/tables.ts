import { index, pgTable, text, uuid } from 'drizzle-orm/pg-core';
import { outcomes, slipMethods } from '#contract/features/money/bank/rules.ts';
import { parents } from '#server/features/people/parents/tables.ts';
import {
  belongsTo,
  centerId,
  day,
  instant,
  isolated,
  money,
  recordColumns,
} from '#server/platform/db/columns.ts';

/** All that is kept of a statement's line: what stops it from counting twice. */
export const bankLines = pgTable(
  'bank_lines',
  {
    centerId: centerId(),
    /** A hash of its date, amount and label, then its rank among the file's identical lines. */
    key: text().notNull(),
    /** A hash of its date, amount and payer, by which it is known in a file that words it otherwise. */
    likeness: text(),
    outcome: text({ enum: outcomes }),
    /** The payment, deposit, run, debit or slip that it is. */
    recordId: uuid(),
  },
  (table) => [
    ...isolated(table, table.key),
    index('bank_lines_by_record').on(table.centerId, table.recordId),
  ],
);

/** The words, hashed, under which a payer's transfers have come. */
export const bankSenders = pgTable(
  'bank_senders',
  { centerId: centerId(), hash: text().notNull(), parentId: uuid().notNull() },
  (table) => [
    ...isolated(table, table.hash, table.parentId),
    belongsTo('bank_senders_parent', table, table.parentId, parents),
  ],
);

export const slips = pgTable(
  'slips',
  {
    ...recordColumns(),
    date: day().notNull(),
    method: text({ enum: slipMethods }).notNull(),
    total: money().notNull(),
    /** Payments and deposits. */
    receiptIds: uuid().array().notNull(),
    createdAt: instant().notNull(),
  },
  (table) => isolated(table, table.id),
);
