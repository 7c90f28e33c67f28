import { sql } from 'drizzle-orm';
import { check, pgTable, text, unique, uuid } from 'drizzle-orm/pg-core';
import { accounts } from '#server/features/identity/accounts/tables.ts';
import {
  addressColumns,
  belongsTo,
  day,
  instant,
  isolated,
  positionColumns,
  recordColumns,
} from '#server/platform/db/columns.ts';

export const parents = pgTable(
  'parents',
  {
    ...recordColumns(),
    accountId: uuid(),
    firstName: text().notNull(),
    lastName: text().notNull(),
    /** Read only while there is no account: otherwise the account's address is the parent's. */
    email: text(),
    phone: text(),
    birthDate: day(),
    ...addressColumns(),
    ...positionColumns(),
    createdAt: instant().notNull(),
    /** When they were last taken off a child's guardians. */
    unlinkedAt: instant(),
    archivedAt: instant(),
    /** The row then names no one, and stays only for the days and amounts that point to it. */
    erasedAt: instant(),
  },
  (table) => [
    ...isolated(table, table.id),
    belongsTo('parents_account', table, table.accountId, accounts),
    unique('parents_one_per_account').on(table.centerId, table.accountId),
    check('parents_erased_is_archived', sql`erased_at is null or archived_at is not null`),
  ],
);

/** A parent's whole name in SQL, from this table or its alias. */
export const parentNameIn = (alias = 'parents') =>
  sql.raw(`trim(${alias}.first_name || ' ' || ${alias}.last_name)`);
