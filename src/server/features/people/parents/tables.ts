import { sql, type SQLWrapper } from 'drizzle-orm';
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

/** Joins one parent by index. With a plain join in a list's subquery, the planner reads every parent again for each row. */
export const joinParent = (id: SQLWrapper, alias = 'parents') =>
  sql`cross join lateral (select * from ${parents} where id = ${id} offset 0) ${sql.raw(alias)}`;
