import { Column, SQL, sql, type Placeholder, type Query, type SQLWrapper } from 'drizzle-orm';
import { PgDialect, QueryBuilder } from 'drizzle-orm/pg-core';
import type { Tx } from './driver.ts';

/*
 * Drizzle takes longer to write a large query than PostgreSQL takes to run it. A compiled read is written
 * once for each shape of its values. Flags and missing values make the shape. Any other value reaches
 * the writer only as a placeholder, so nothing of one call can stay in the text of the next.
 */

/** A value that the writer of a compiled read can put into SQL, but cannot look at. */
export type Bound<Value = string> = Value | Placeholder;

const dialect = new PgDialect({ casing: 'snake_case' });

/** Starts the query of a `compiledSelect`. */
export const query = new QueryBuilder(dialect);

const isShape = (value: unknown) => value === undefined || value === null || typeof value === 'boolean';
const isGroup = (value: unknown): value is object => Object.getPrototypeOf(value) === Object.prototype;

/** Gives the shape of `values` as a text, and gathers the rest in `bound`, by path. */
function takeApart(values: object, bound: Record<string, unknown>, path = ''): string {
  let shape = '';
  for (const [key, value] of Object.entries(values) as [string, unknown][]) {
    if (isShape(value)) shape += `${path}${key}=${value} `;
    else if (isGroup(value)) shape += takeApart(value, bound, `${path}${key}.`);
    else {
      shape += `${path}${key} `;
      bound[path + key] = value;
    }
  }
  return shape;
}

function withPlaceholders<Values extends object>(values: Values, path = ''): Values {
  const entries = Object.entries(values).map(([key, value]: [string, unknown]) => {
    if (isShape(value)) return [key, value];
    return [key, isGroup(value) ? withPlaceholders(value, `${path}${key}.`) : sql.placeholder(path + key)];
  });
  return Object.fromEntries(entries) as Values;
}

interface Written {
  statement: Query;
  /** With none, the driver names each row's fields itself. */
  readRows?: (rows: unknown[][]) => unknown[];
}

function compile<Values extends object>(write: (values: Values) => Written) {
  const byShape = new Map<string, Written>();
  return (tx: Tx, values: Values): Promise<unknown> => {
    const bound = {};
    const shape = takeApart(values, bound);
    let written = byShape.get(shape);
    if (!written) byShape.set(shape, (written = write(withPlaceholders(values))));
    const { statement, readRows } = written;
    return tx._.session.prepareQuery(statement, undefined, undefined, true, readRows).execute(bound);
  };
}

/** For hand-written SQL. Name the columns as `Row` does; instants come back as text. */
export function compiledSql<Values extends object, Row>(write: (values: Values) => SQL<Row>) {
  const run = compile((values: Values) => ({ statement: dialect.sqlToQuery(write(values)) }));
  return async (tx: Tx, values: Values) => ((await run(tx, values)) as { rows: Row[] }).rows;
}

/** Reads a field, or a group of them, from a row's cells. A group of nulls is a left join that found nothing. */
function readerOf(field: object, taken: { cells: number }): (cells: unknown[]) => unknown {
  const index = taken.cells;
  if (field instanceof SQL || field instanceof Column) {
    taken.cells += 1;
    if (field instanceof SQL) return (cells) => cells[index];
    return (cells) => (cells[index] === null ? null : field.mapFromDriverValue(cells[index]));
  }

  const members = Object.entries(field).map(([key, it]) => ({ key, read: readerOf(it as object, taken) }));
  // V8 keeps an object that is given its keys one by one as a slow dictionary, but not the copy of a parsed one.
  const blank = JSON.parse(`{${members.map(({ key }) => `"${key}":null`).join()}}`) as object;
  return (cells) => {
    const group: Record<string, unknown> = { ...blank };
    let isFound = false;
    for (const { key, read } of members) if ((group[key] = read(cells)) !== null) isFound = true;
    return isFound ? group : null;
  };
}

type Select<Row> = SQLWrapper & { _: { selectedFields: object; result: Row[] } };

/** For `query.select({ … })`, whose fields are columns, plain SQL, or groups of those. */
export function compiledSelect<Values extends object, Row>(write: (values: Values) => Select<Row>) {
  const run = compile((values: Values) => {
    const select = write(values);
    const read = readerOf(select._.selectedFields, { cells: 0 });
    return { statement: dialect.sqlToQuery(select.getSQL()), readRows: (rows) => rows.map(read) };
  });
  return run as (tx: Tx, values: Values) => Promise<Row[]>;
}
