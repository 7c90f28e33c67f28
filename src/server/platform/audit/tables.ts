import { bigint, index, pgTable, text, uuid } from 'drizzle-orm/pg-core';
import { centerId, instant, isolated } from '../db/columns.ts';

/** Ids only, never text. There are no foreign keys, so that the trail outlives what it names. */
export const auditEvents = pgTable(
  'audit_events',
  {
    centerId: centerId(),
    id: bigint({ mode: 'number' }).generatedAlwaysAsIdentity(),
    at: instant().notNull(),
    /** Null when the product itself, or the command line, acted. */
    accountId: uuid(),
    action: text().notNull(),
    subjectId: text(),
  },
  (table) => [
    ...isolated(table, table.id),
    index('audit_events_subject').on(table.centerId, table.subjectId),
    // The day's screen asks, at every call, whether today's reading has been recorded.
    index('audit_events_by_account').on(table.centerId, table.accountId, table.at),
  ],
);
