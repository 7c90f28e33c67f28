import { boolean, index, pgTable, text, unique, uuid } from 'drizzle-orm/pg-core';
import { languages } from '#contract/language.ts';
import {
  addressColumns,
  belongsTo,
  centerId,
  day,
  instant,
  isolated,
  positionColumns,
  recordColumns,
} from '#server/platform/db/columns.ts';
import { readableInDirectory } from '#server/platform/db/tables.ts';

/** A way to sign in. The nanny and parent roles come from the records that point here. */
export const accounts = pgTable(
  'accounts',
  {
    ...recordColumns(),
    /** Lower case, and unique across the installation. */
    email: text().notNull(),
    name: text().notNull(),
    passwordHash: text(),
    /** When it was first given a password. Until then an admin may copy its invitation link. */
    activatedAt: instant(),
    isAdmin: boolean().notNull().default(false),
    isSuperAdmin: boolean().notNull().default(false),
    language: text({ enum: languages }).notNull().default('fr'),
    notifyByEmail: boolean().notNull().default(true),
    phone: text(),
    birthDate: day(),
    ...addressColumns(),
    ...positionColumns(),
    createdAt: instant().notNull(),
  },
  (table) => [...isolated(table, table.id), readableInDirectory(), unique('accounts_email').on(table.email)],
);

export const sessions = pgTable(
  'sessions',
  {
    ...recordColumns(),
    accountId: uuid().notNull(),
    tokenHash: text().notNull(),
    userAgent: text(),
    createdAt: instant().notNull(),
    lastSeenAt: instant().notNull(),
  },
  (table) => [
    ...isolated(table, table.id),
    belongsTo('sessions_account', table, table.accountId, accounts).onDelete('cascade'),
    unique('sessions_token').on(table.centerId, table.tokenHash),
    index('sessions_by_account').on(table.centerId, table.accountId),
  ],
);

/** Invitation and reset links, and subscribe tokens. All end when the password or the address changes. */
export const passwordLinks = pgTable(
  'password_links',
  {
    centerId: centerId(),
    tokenHash: text().notNull(),
    accountId: uuid().notNull(),
    kind: text({ enum: ['invitation', 'reset', 'subscribe'] }).notNull(),
    expiresAt: instant().notNull(),
  },
  (table) => [
    ...isolated(table, table.tokenHash),
    belongsTo('password_links_account', table, table.accountId, accounts).onDelete('cascade'),
  ],
);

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
