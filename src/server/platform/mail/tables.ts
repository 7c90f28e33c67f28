import { index, jsonb, pgTable, text } from 'drizzle-orm/pg-core';
import { languages } from '#contract/language.ts';
import { instant, isolated, recordColumns } from '../db/columns.ts';

/** The e-mail log. It keeps no body: that is composed when it is sent, so no link is ever stored. */
export const emails = pgTable(
  'emails',
  {
    ...recordColumns(),
    template: text().notNull(),
    payload: jsonb().notNull(),
    recipient: text().notNull(),
    language: text({ enum: languages }).notNull(),
    subject: text().notNull(),
    /** The number of the document that it carries, such as an invoice's. */
    reference: text(),
    status: text({ enum: ['pending', 'sent', 'error'] })
      .notNull()
      .default('pending'),
    error: text(),
    createdAt: instant().notNull(),
    sentAt: instant(),
  },
  (table) => [
    ...isolated(table, table.id),
    index('emails_created').on(table.centerId, table.createdAt),
    index('emails_by_recipient').on(table.centerId, table.recipient, table.createdAt),
  ],
);
