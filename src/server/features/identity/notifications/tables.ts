import { bigint, index, jsonb, pgTable, text, uuid } from 'drizzle-orm/pg-core';
import { notificationTypes } from '#contract/features/identity/notifications/rules.ts';
import type { Bilingual } from '#contract/language.ts';
import { accounts } from '#server/features/identity/accounts/tables.ts';
import { belongsTo, instant, isolated, recordColumns } from '#server/platform/db/columns.ts';

/** Kept in both languages, so that the list follows the language on screen. */
export const notifications = pgTable(
  'notifications',
  {
    ...recordColumns(),
    /** Orders those made at the same instant. */
    rank: bigint({ mode: 'number' }).generatedAlwaysAsIdentity(),
    accountId: uuid().notNull(),
    type: text({ enum: notificationTypes }).notNull(),
    title: jsonb().$type<Bilingual>().notNull(),
    body: jsonb().$type<Bilingual>().notNull(),
    link: text().notNull(),
    tags: jsonb().$type<string[]>().notNull().default([]),
    createdAt: instant().notNull(),
    readAt: instant(),
  },
  (table) => [
    ...isolated(table, table.id),
    belongsTo('notifications_account', table, table.accountId, accounts).onDelete('cascade'),
    index('notifications_by_account').on(table.centerId, table.accountId, table.createdAt, table.rank),
  ],
);
