import { sql, type SQL, type SQLWrapper } from 'drizzle-orm';
import type { Tx } from './driver.ts';

/** Runs hand-written SQL. Name the columns as `Row` does; instants come back as text. */
export async function rowsOf<Row>(tx: Tx, query: SQL): Promise<Row[]> {
  return ((await tx.execute(query)) as { rows: Row[] }).rows;
}

/** For a statement that cannot come back empty, such as an insert. */
export function only<Row>([row]: Row[]): Row {
  if (row === undefined) throw new TypeError('A statement that always returns a row returned none');
  return row;
}

/** Orders names as French does. The databases' own default orders differ. */
export function alphabetically(name: SQLWrapper): SQL {
  return sql`${name} collate "und-x-icu"`;
}

/**
 * Wraps a correlated subquery for a select list. Drizzle drops table names from columns written
 * directly in the select list of a one-table query, which would tie them to the inner table.
 */
export function subquery<T>(query: SQL): SQL<T> {
  return sql<T>`(${query})`;
}

/** A correlated JSON array: `from` holds the FROM and WHERE clauses. */
export function jsonList<Item>(fields: Record<keyof Item, SQLWrapper>, from: SQL, order?: SQL): SQL<Item[]> {
  const pairs = Object.entries<SQLWrapper>(fields).map(
    ([name, value]) => sql`${sql.raw(`'${name}'`)}, ${value}`,
  );
  const item = sql`json_build_object(${sql.join(pairs, sql`, `)})`;
  return subquery(sql`select coalesce(json_agg(${item} ${order && sql`order by ${order}`}), '[]') ${from}`);
}

/** Makes the transactions that take the same `name` wait for one another, within the current centre. */
export async function takeTurn(tx: Tx, name: string): Promise<void> {
  const key = sql`coalesce(current_setting('frimousse.center', true), '') || ${name}`;
  await tx.execute(sql`select pg_advisory_xact_lock(hashtextextended(${key}, 0))`);
}

/** The same, across all centres. */
export async function takeInstallationTurn(tx: Tx, name: string): Promise<void> {
  await tx.execute(sql`select pg_advisory_xact_lock(hashtextextended(${name}, 1))`);
}

/** As it is on the embedded database when the disk is full. */
export async function isReadOnly(tx: Tx): Promise<boolean> {
  return only(
    await rowsOf<{ is: boolean }>(tx, sql`select current_setting('transaction_read_only')::boolean as "is"`),
  ).is;
}

/** Drizzle refuses an update that sets nothing, which is what a body of omitted fields asks for. */
export function hasChanges(changes: object): boolean {
  return Object.values(changes).some((value) => value !== undefined);
}

/** A `catch` handler that turns the violation of one constraint into `error`. */
export function whenViolated(constraint: string, error: () => Error): (caught: unknown) => never {
  return (caught) => {
    const { cause } = caught as { cause?: { constraint?: string } };
    throw cause?.constraint === constraint ? error() : caught;
  };
}

/** An instant inside JSON, written as `toISOString` does. */
export const isoInstant = (instant: SQLWrapper) => sql`to_char(${instant}, 'YYYY-MM-DD"T"HH24:MI:SS.MS"Z"')`;
