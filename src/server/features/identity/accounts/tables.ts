import { sql } from 'drizzle-orm';
import { boolean, index, pgTable, text, unique, uuid, integer, primaryKey } from 'drizzle-orm/pg-core';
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

/** An address and what proves its owner. It belongs to the installation, and a trigger deletes it with its last account. */
export const logins = pgTable('logins', {
  id: uuid().primaryKey().defaultRandom(),
  /** Lower case. */
  email: text().notNull().unique('logins_email'),
  passwordHash: text(),
  /** An admin knows the password, or may: whoever changes a given one may be she. Only a mail to the address ends this. */
  isPasswordGiven: boolean().notNull().default(false),
  /** The device whose sign-in replaced a given password. Whoever holds it did choose the present one. */
  passwordDeviceHash: text(),
  /** Whoever knows the password has shown that they receive the address's mail. */
  isProven: boolean().notNull().default(false),
  /** Its owner has reset it by mail, so no admin sets its password again. */
  isReclaimed: boolean().notNull().default(false),
  /** It has accounts in several centres. The same trigger keeps this true. */
  isShared: boolean().notNull().default(false),
  lastCenterId: uuid(),
  /** The authenticator's secret, and the last of its periods whose code was used. */
  factorSecret: text(),
  factorStep: integer().notNull().default(0),
  recoveryHashes: text()
    .array()
    .notNull()
    .default(sql`'{}'`),
  /** While a second factor is being set up: its secret, and the code that was mailed to prove the address. */
  pendingSecret: text(),
  proofHash: text(),
  proofExpiresAt: instant(),
});

/** The devices that a login has been used from. */
export const loginDevices = pgTable(
  'login_devices',
  {
    loginId: uuid()
      .notNull()
      .references(() => logins.id, { onDelete: 'cascade' }),
    keyHash: text().notNull(),
    lastSeenAt: instant().notNull(),
    /** Until then it is asked for no code. */
    trustedUntil: instant(),
  },
  (table) => [primaryKey({ columns: [table.loginId, table.keyHash] })],
);

/** A person's membership of one centre. The nanny and parent roles come from the records that point here. */
export const accounts = pgTable(
  'accounts',
  {
    ...recordColumns(),
    /** Null until its invitation is accepted. */
    loginId: uuid().references(() => logins.id),
    /** Where it was invited, and then always its login's. */
    email: text().notNull(),
    name: text().notNull(),
    /** When it was first given a password. Until then an admin may copy its invitation link. */
    activatedAt: instant(),
    isAdmin: boolean().notNull().default(false),
    isFinance: boolean().notNull().default(false),
    isSuperAdmin: boolean().notNull().default(false),
    language: text({ enum: languages }).notNull().default('fr'),
    notifyByEmail: boolean().notNull().default(true),
    phone: text(),
    birthDate: day(),
    ...addressColumns(),
    ...positionColumns(),
    createdAt: instant().notNull(),
  },
  (table) => [
    ...isolated(table, table.id),
    readableInDirectory(),
    unique('accounts_email').on(table.email, table.centerId),
    unique('accounts_login').on(table.loginId, table.centerId),
  ],
);

export const sessions = pgTable(
  'sessions',
  {
    ...recordColumns(),
    accountId: uuid().notNull(),
    tokenHash: text().notNull(),
    /** The same in each centre that the device has entered. */
    deviceHash: text(),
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
    /** Nobody but the address's owner has seen it. */
    isMailed: boolean().notNull().default(false),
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
