import { index, integer, pgTable, text, uuid } from 'drizzle-orm/pg-core';
import { priorities, reportStatuses, reportTypes } from '#contract/features/care/reports/rules.ts';
import { children } from '#server/features/people/children/tables.ts';
import { nannies } from '#server/features/people/nannies/tables.ts';
import { parents } from '#server/features/people/parents/tables.ts';
import { belongsTo, centerId, day, instant, isolated, recordColumns } from '#server/platform/db/columns.ts';

export const reports = pgTable(
  'reports',
  {
    ...recordColumns(),
    childId: uuid().notNull(),
    nannyId: uuid().notNull(),
    type: text({ enum: reportTypes }).notNull(),
    priority: text({ enum: priorities }).notNull(),
    status: text({ enum: reportStatuses }).notNull().default('en_attente'),
    date: day().notNull(),
    /** `HH:MM` in the centre's time zone. */
    time: text().notNull(),
    summary: text().notNull(),
    details: text(),
    /** For a behaviour report only, like `childrenInvolved`. */
    duration: text(),
    childrenInvolved: integer(),
    createdAt: instant().notNull(),
    changedAt: instant(),
  },
  (table) => [
    ...isolated(table, table.id),
    belongsTo('reports_child', table, table.childId, children),
    belongsTo('reports_nanny', table, table.nannyId, nannies),
    index('reports_by_date').on(table.centerId, table.date, table.time, table.id),
    index('reports_by_child').on(table.centerId, table.childId, table.date),
  ],
);

/** A guardian's word that they have read a report. */
export const reportReadings = pgTable(
  'report_readings',
  {
    centerId: centerId(),
    reportId: uuid().notNull(),
    parentId: uuid().notNull(),
    readAt: instant().notNull(),
  },
  (table) => [
    ...isolated(table, table.reportId, table.parentId),
    belongsTo('report_readings_report', table, table.reportId, reports).onDelete('cascade'),
    belongsTo('report_readings_parent', table, table.parentId, parents),
  ],
);
