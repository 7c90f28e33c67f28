import { getTableColumns, sql, type SQL, type SQLWrapper } from 'drizzle-orm';
import type { PgColumn, PgTable } from 'drizzle-orm/pg-core';
import type { Caller } from '#server/access/actor.ts';

/** A table, or some of its rows, as one spreadsheet. */
export interface TableSheet {
  /** The file's name, in French then English. */
  name: [string, string];
  table: PgTable;
  columns: Record<string, PgColumn>;
  where?: SQL;
  /** In the centre's export, the rows that the admin who makes it may read. */
  readBy?: (admin: Caller) => SQL;
}

/** Each text in French, then in English. */
export type Wording = Partial<Record<string, [string, string]>>;

/** What a feature gives to the exports. */
export interface Sheets {
  /** Its tables, for the whole centre's export. */
  center?: TableSheet[];
  /** One person's rows. A child's record goes without the names of the adults in it. */
  own?: (caller: Caller) => TableSheet[];
  /** The titles of its columns, and how their choices are written, beyond the common ones. */
  headings?: Wording;
  choices?: Wording;
}

const machinery = ['centerId', 'rank', 'position', 'geodataRaw'];

/** Every column but those named, with the ids last. */
export function sheetOf<Table extends PgTable>(
  table: Table,
  fr: string,
  en: string,
  ...omitted: (keyof Table['_']['columns'])[]
): TableSheet {
  const kept = Object.entries(getTableColumns<PgTable>(table))
    .filter(([key]) => !machinery.includes(key) && !omitted.includes(key))
    .toSorted(([a], [b]) => Number(a === 'id') - Number(b === 'id'));
  return { name: [fr, en], table, columns: Object.fromEntries(kept) };
}

/** Columns are named one by one, so that a new one reaches no one by default. */
export function partOf<Table extends PgTable>(
  table: Table,
  name: [string, string],
  where: SQL,
  keys: (keyof Table['_']['columns'])[],
): TableSheet {
  const columns = Object.entries(getTableColumns<PgTable>(table)).filter(([key]) => keys.includes(key));
  return { name, table, where, columns: Object.fromEntries(columns) };
}

/** Null, for a role that the caller does not hold, matches no row. */
export const is = (column: SQLWrapper, id: string | null) => sql`${column} = ${id}::uuid`;

export const both = (a: SQL, b: SQL) => sql`(${a}) and (${b})`;

export const homeColumns = ['birthDate', 'address', 'postalCode', 'city', 'region', 'country'] as const;
