import { z } from 'zod';
import { declarationKinds } from '#contract/features/money/declarations/rules.ts';
import { children } from '#server/features/people/children/tables.ts';
import { boolean, doublePrecision, integer, jsonb, pgTable, text, uuid } from 'drizzle-orm/pg-core';
import {
  belongsTo,
  centerId,
  day,
  instant,
  isolated,
  money,
  recordColumns,
} from '#server/platform/db/columns.ts';
import { RatesInput, YearDeclaration } from '#contract/features/money/declarations/endpoints.ts';

/** What the centre's agreement with the CAF says. The share and the supplies hold until the next row. */
export const fundingTerms = pgTable(
  'funding_terms',
  {
    centerId: centerId(),
    year: integer().notNull(),
    schemeShare: doublePrecision().notNull(),
    mealsAndNappies: boolean().notNull(),
    teachingDays: integer().notNull(),
    hourlyCost: money(),
  },
  (table) => isolated(table, table.year),
);

/** The centre's own rates. They replace the shipped ones of their year. */
export const fundingRates = pgTable(
  'funding_rates',
  {
    centerId: centerId(),
    year: integer().notNull(),
    rates: jsonb().$type<z.output<typeof RatesInput>>().notNull(),
  },
  (table) => isolated(table, table.year),
);

export const disabilities = pgTable(
  'disabilities',
  { centerId: centerId(), childId: uuid().notNull() },
  (table) => [
    ...isolated(table, table.childId),
    belongsTo('disabilities_child', table, table.childId, children),
  ],
);

/** Nothing changes or deletes one. It holds children's ids and no name, so an erasure need not touch it. */
export const filedDeclarations = pgTable(
  'filed_declarations',
  {
    ...recordColumns(),
    year: integer().notNull(),
    kind: text({ enum: declarationKinds }).notNull(),
    filedOn: day().notNull(),
    createdAt: instant().notNull(),
    figures: jsonb().$type<YearDeclaration>().notNull(),
  },
  (table) => isolated(table, table.id),
);
