import { submissionStatuses } from '#contract/features/money/income-review/rules.ts';
import { parents } from '#server/features/people/parents/tables.ts';
import { integer, pgTable, text, unique, uuid } from 'drizzle-orm/pg-core';
import { files } from '#server/platform/storage/tables.ts';
import {
  belongsTo,
  centerId,
  day,
  instant,
  isolated,
  money,
  recordColumns,
} from '#server/platform/db/columns.ts';

/** What a parent says of their household. A new one for the same year replaces it. */
export const incomeSubmissions = pgTable(
  'income_submissions',
  {
    ...recordColumns(),
    parentId: uuid().notNull(),
    year: integer().notNull(),
    yearlyResources: money().notNull(),
    children: integer().notNull(),
    disabledChildren: integer().notNull(),
    fileId: uuid().notNull(),
    status: text({ enum: submissionStatuses }).notNull(),
    remark: text(),
    createdAt: instant().notNull(),
  },
  (table) => [
    ...isolated(table, table.id),
    belongsTo('income_submissions_parent', table, table.parentId, parents),
    belongsTo('income_submissions_file', table, table.fileId, files),
    unique('income_submissions_one_a_year').on(table.centerId, table.parentId, table.year),
  ],
);

/** What a household has been sent for a year's review. */
export const incomeNotices = pgTable(
  'income_notices',
  {
    centerId: centerId(),
    parentId: uuid().notNull(),
    year: integer().notNull(),
    askedOn: day(),
    toldRate: money(),
  },
  (table) => [
    ...isolated(table, table.parentId, table.year),
    belongsTo('income_notices_parent', table, table.parentId, parents),
  ],
);
