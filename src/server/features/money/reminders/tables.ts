import { pgTable, text } from 'drizzle-orm/pg-core';
import { centerId, instant, isolated } from '#server/platform/db/columns.ts';

/** The reminders that have gone out, so that a schedule that runs twice, or late, sends each once. */
export const sentReminders = pgTable(
  'sent_reminders',
  { centerId: centerId(), key: text().notNull(), sentAt: instant().notNull() },
  (table) => isolated(table, table.key),
);
