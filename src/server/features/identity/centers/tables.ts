import { boolean, integer, pgTable, text } from 'drizzle-orm/pg-core';
import { ratioRules, structureKinds } from '#contract/features/identity/centers/rules.ts';
import { cents } from '#contract/money.ts';
import { addressColumns, centerId, isolated, money } from '#server/platform/db/columns.ts';

export const centerSettings = pgTable(
  'center_settings',
  {
    centerId: centerId(),
    ...addressColumns(),
    email: text(),
    phone: text(),
    siret: text(),
    /** An admin has stated it, so invoices need not wait for one. */
    hasNoSiret: boolean().notNull().default(false),
    iban: text(),
    kind: text({ enum: structureKinds }).notNull().default('creche'),
    places: integer(),
    ratioRule: text({ enum: ratioRules }).notNull().default('by_walking'),
    assistantReadsData: boolean().notNull().default(false),
    childCotisation: money().notNull().default(cents(1500)),
    nannyCotisation: money().notNull().default(cents(1000)),
    invoiceDueDays: integer().notNull().default(30),
    /** The day on which the month before closes by itself. Null: never. */
    closingDay: integer().default(3),
    vatWording: text().notNull().default('Exonération de TVA, article 261-4-8° bis du CGI'),
  },
  (table) => isolated(table),
);
