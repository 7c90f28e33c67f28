import { sql } from 'drizzle-orm';
import { check, doublePrecision, jsonb, pgTable, text, unique, uuid } from 'drizzle-orm/pg-core';
import { availabilities, nannyRoles } from '#contract/features/people/nannies/rules.ts';
import { accounts } from '#server/features/identity/accounts/tables.ts';
import {
  addressColumns,
  belongsTo,
  day,
  instant,
  isolated,
  recordColumns,
} from '#server/platform/db/columns.ts';

export const nannies = pgTable(
  'nannies',
  {
    ...recordColumns(),
    accountId: uuid(),
    name: text().notNull(),
    /** A job title. It grants no right. */
    role: text({ enum: nannyRoles }).notNull().default('Autre'),
    availability: text({ enum: availabilities }).notNull().default('Disponible'),
    experience: doublePrecision().notNull().default(0),
    specializations: jsonb().$type<string[]>().notNull().default([]),
    /** Read only while there is no account: otherwise the account's address is the nanny's. */
    email: text(),
    contact: text(),
    birthDate: day(),
    ...addressColumns(),
    createdAt: instant().notNull(),
    archivedAt: instant(),
    /** The row then names no one, and stays only for the days and amounts that point to it. */
    erasedAt: instant(),
  },
  (table) => [
    ...isolated(table, table.id),
    belongsTo('nannies_account', table, table.accountId, accounts),
    unique('nannies_one_per_account').on(table.centerId, table.accountId),
    check('nannies_erased_is_archived', sql`erased_at is null or archived_at is not null`),
  ],
);
