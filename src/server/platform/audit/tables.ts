import { sql } from 'drizzle-orm';
import { bigint, index, pgTable, text, uuid } from 'drizzle-orm/pg-core';
import { centerId, instant, isolated } from '../db/columns.ts';

/** Arrivals and the daily log make nearly all of the trail. A search for anything else has an index without them. */
export const isNotDailyCare = sql`action not in ('attendance.record', 'log_entry.create')`;

/** Such as a statement's, which joins a month to a payer's id. */
export const hasJoinedSubject = sql`length(subject_id) > 36`;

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
    index('audit_events_by_account').on(table.centerId, table.accountId, table.action, table.at),
    index('audit_events_rare').on(table.centerId, table.id).where(isNotDailyCare),
    index('audit_events_joined_subject').on(table.centerId, table.subjectId).where(hasJoinedSubject),
  ],
);
