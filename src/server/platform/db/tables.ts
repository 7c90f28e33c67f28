import { sql } from 'drizzle-orm';
import { boolean, integer, pgPolicy, pgTable, text, timestamp, uuid } from 'drizzle-orm/pg-core';
import { centerModules, waysOfBilling } from '#contract/features/identity/centers/rules.ts';

/** The centre that the current transaction works in, or null. */
export const currentCenter = sql`nullif(current_setting('frimousse.center', true), '')::uuid`;

/** Lets `Database.inDirectory` read, and only read, a table across centres. */
export function readableInDirectory() {
  return pgPolicy('directory', {
    for: 'select',
    using: sql`current_setting('frimousse.directory', true) = 'on'`,
  });
}

/** The root of all tenant data, with the few facts that every request needs. */
export const centers = pgTable(
  'centers',
  {
    id: uuid().primaryKey(),
    name: text().notNull(),
    timeZone: text().notNull().default('Europe/Paris'),
    isDemo: boolean().notNull().default(false),
    /** A super-admin's own centre needs no subscription. */
    hasSuperAdmin: boolean().notNull().default(false),
    teamSharesChildren: boolean().notNull().default(false),
    /** Kept here so that a centre without sections pays for none of their rules. */
    hasSections: boolean().notNull().default(false),
    hasPortraits: boolean().notNull().default(false),
    modules: text({ enum: centerModules })
      .array()
      .notNull()
      .default(sql`'{}'`),
    /** Null until the centre has answered the first questions. */
    billsBy: text({ enum: waysOfBilling }),
    saysTeam: boolean().notNull().default(false),
    /** Of its admins and of those who keep its accounts. */
    requiresSecondFactor: boolean().notNull().default(false),
    plan: text({ enum: ['decouverte', 'essentiel', 'pro'] })
      .notNull()
      .default('decouverte'),
    trialEndsAt: timestamp({ withTimezone: true }).notNull(),
    createdAt: timestamp({ withTimezone: true }).notNull(),
  },
  () => [pgPolicy('own_center', { using: sql`id = ${currentCenter}` }), readableInDirectory()],
);

/** Counters that must hold across instances and restarts. A key is a hash, never an address. */
export const attemptCounters = pgTable('attempt_counters', {
  key: text().primaryKey(),
  count: integer().notNull(),
  resetsAt: timestamp({ withTimezone: true }).notNull(),
});

/** Keys that are generated once, and that every instance must share. */
export const secrets = pgTable('secrets', { name: text().primaryKey(), value: text().notNull() });
