import { pgTable, text, unique, uuid } from 'drizzle-orm/pg-core';
import { accounts } from '#server/features/accounts/tables.ts';
import { belongsTo, centerId, instant, isolated } from '#server/platform/db/columns.ts';

/** An account's private iCalendar address. Only its hash is kept, so it is shown once. */
export const calendarLinks = pgTable(
  'calendar_links',
  {
    centerId: centerId(),
    accountId: uuid().notNull(),
    tokenHash: text().notNull(),
    createdAt: instant().notNull(),
  },
  (table) => [
    ...isolated(table, table.accountId),
    belongsTo('calendar_links_account', table, table.accountId, accounts).onDelete('cascade'),
    unique('calendar_links_token').on(table.centerId, table.tokenHash),
  ],
);
