import { getTableColumns, type SQL } from 'drizzle-orm';
import type { PgColumn, PgTable } from 'drizzle-orm/pg-core';

/** A table, or some of its rows, as one spreadsheet. */
export interface TableSheet {
  /** The file's name, in French then English. */
  name: [string, string];
  table: PgTable;
  columns: Record<string, PgColumn>;
  where?: SQL;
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
