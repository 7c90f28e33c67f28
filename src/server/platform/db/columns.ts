import { sql } from 'drizzle-orm';
import {
  bigint,
  date,
  doublePrecision,
  foreignKey,
  jsonb,
  pgPolicy,
  primaryKey,
  text,
  timestamp,
  uuid,
  type PgColumn,
} from 'drizzle-orm/pg-core';
import type { Day, Month } from '#contract/days.ts';
import type { Cents } from '#contract/money.ts';
import { centers, currentCenter } from './tables.ts';

/** Filled in by the database, so that no insert can name the wrong centre or forget it. */
export const centerId = () =>
  uuid()
    .notNull()
    .default(currentCenter)
    .references(() => centers.id, { onDelete: 'cascade' });

export const recordColumns = () => ({ centerId: centerId(), id: uuid().notNull().defaultRandom() });

export const day = () => date().$type<Day>();
export const month = () => text().$type<Month>();
export const instant = () => timestamp({ withTimezone: true });
export const money = () => bigint({ mode: 'number' }).$type<Cents>();

export const addressColumns = () => ({
  address: text(),
  postalCode: text(),
  city: text(),
  region: text(),
  country: text(),
});

export const positionColumns = () => ({
  lat: doublePrecision(),
  lon: doublePrecision(),
  geodataRaw: jsonb(),
});

/** The primary key and the row-level policy of a tenant table. The key is `center_id`, then `key`. */
export function isolated(table: { centerId: PgColumn }, ...key: PgColumn[]) {
  return [
    primaryKey({ columns: [table.centerId, ...key] }),
    pgPolicy('own_center', { using: sql`center_id = ${currentCenter}` }),
  ];
}

/** Foreign keys ignore row-level security, so each one includes the centre. */
export function belongsTo(
  name: string,
  table: { centerId: PgColumn },
  column: PgColumn,
  target: { centerId: PgColumn; id: PgColumn },
) {
  return foreignKey({
    name,
    columns: [table.centerId, column],
    foreignColumns: [target.centerId, target.id],
  });
}
