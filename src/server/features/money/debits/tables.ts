import { sql } from 'drizzle-orm';
import { boolean, index, jsonb, pgTable, text, unique, uniqueIndex, uuid } from 'drizzle-orm/pg-core';
import type { Month } from '#contract/days.ts';
import { returnReasons } from '#contract/features/money/debits/rules.ts';
import type { Cents } from '#contract/money.ts';
import { payments } from '#server/features/money/billing/tables.ts';
import { parents } from '#server/features/people/parents/tables.ts';
import { belongsTo, day, instant, isolated, money, recordColumns } from '#server/platform/db/columns.ts';

/** Another account is another mandate. */
export const mandates = pgTable(
  'mandates',
  {
    ...recordColumns(),
    parentId: uuid().notNull(),
    rum: text().notNull(),
    /** Null once its owner is erased. */
    iban: text(),
    bic: text(),
    signedOn: day().notNull(),
    lastUsedOn: day(),
    revokedOn: day(),
    createdAt: instant().notNull(),
  },
  (table) => [
    ...isolated(table, table.id),
    belongsTo('mandates_parent', table, table.parentId, parents),
    uniqueIndex('mandates_one_standing')
      .on(table.centerId, table.parentId)
      .where(sql`revoked_on is null`),
  ],
);

export const debitRuns = pgTable(
  'debit_runs',
  {
    ...recordColumns(),
    collectOn: day().notNull(),
    createdAt: instant().notNull(),
    sentAt: instant(),
    cancelledAt: instant(),
  },
  (table) => isolated(table, table.id),
);

/** One payer in one run. */
export const debits = pgTable(
  'debits',
  {
    ...recordColumns(),
    runId: uuid().notNull(),
    parentId: uuid().notNull(),
    mandateId: uuid().notNull(),
    amount: money().notNull(),
    parts: jsonb().$type<{ month: Month; number: string; amount: Cents }[]>().notNull(),
    /** The run itself gave the notice, since no invoice had. */
    isNoticed: boolean().notNull(),
    paymentId: uuid(),
    returnedOn: day(),
    returnReason: text({ enum: returnReasons }),
  },
  (table) => [
    ...isolated(table, table.id),
    belongsTo('debits_run', table, table.runId, debitRuns),
    belongsTo('debits_parent', table, table.parentId, parents),
    belongsTo('debits_mandate', table, table.mandateId, mandates),
    belongsTo('debits_payment', table, table.paymentId, payments),
    unique('debits_once_a_run').on(table.centerId, table.runId, table.parentId),
    index('debits_by_payer').on(table.centerId, table.parentId),
  ],
);
