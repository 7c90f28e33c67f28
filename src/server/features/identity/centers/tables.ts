import { boolean, integer, jsonb, pgTable, text } from 'drizzle-orm/pg-core';
import {
  debitFormats,
  openingSettings,
  ratioRules,
  structureKinds,
} from '#contract/features/identity/centers/rules.ts';
import type { Slot } from '#contract/hours.ts';
import { cents } from '#contract/money.ts';
import { addressColumns, centerId, day, isolated, money, month } from '#server/platform/db/columns.ts';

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
    ics: text(),
    debitNoticeDays: integer().notNull().default(14),
    debitFormat: text({ enum: debitFormats }).notNull().default('pain.008.001.08'),
    reminderDays: integer(),
    kind: text({ enum: structureKinds }).notNull().default('creche'),

    ratioRule: text({ enum: ratioRules }).notNull().default('by_walking'),
    /** A day can be booked, or cancelled for free, until this time so many days before. */
    bookingCutoffDays: integer().notNull().default(1),
    bookingCutoffTime: text().notNull().default('18:00'),
    /** By itself, while there is room. */
    acceptsBookings: boolean().notNull().default(false),
    leaveNoticeDays: integer().notNull().default(30),
    /** The weeks of leave that a contract of a year may deduct, unless it has a number of days of its own. */
    leaveWeeks: integer().notNull().default(0),
    assistantReadsData: boolean().notNull().default(false),
    childCotisation: money().notNull().default(cents(1500)),
    nannyCotisation: money().notNull().default(cents(1000)),
    invoiceDueDays: integer().notNull().default(30),
    /** The day on which the month before closes by itself. Null: never. */
    closingDay: integer().default(3),
    /** The last month that another tool invoiced. */
    billedElsewhereUntil: month(),
    invoicePrefix: text().notNull().default('F'),
    /** Where another tool's numbering stopped. The next invoice uses it up. */
    nextInvoiceNumber: integer(),
    cafCode: text(),
    afcNumber: text(),
    idequ: text(),
    /** The centre's own, printed on each contract. */
    contractClauses: text(),
    vatWording: text().notNull().default('Exonération de TVA, article 261-4-8° bis du CGI'),
  },
  (table) => isolated(table),
);
/** The dated opening hours and places. A row holds one of the two. */
export const openingTerms = pgTable(
  'opening_terms',
  {
    centerId: centerId(),
    setting: text({ enum: openingSettings }).notNull(),
    fromDay: day().notNull(),
    hours: jsonb().$type<Slot[]>(),
    places: integer(),
    setOn: day().notNull(),
  },
  (table) => isolated(table, table.setting, table.fromDay),
);
