import { getTableColumns, sql, type SQL, type SQLWrapper } from 'drizzle-orm';
import type { PgTable } from 'drizzle-orm/pg-core';
import type { TableSheet } from '#server/platform/sheets.ts';

/** Columns are named one by one, so that a new one reaches no one by default. */
export function part<Table extends PgTable>(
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
