import type { Readable } from 'node:stream';
import { sql, type SQL } from 'drizzle-orm';
import type { Tx } from '../db/driver.ts';
import { migrate, setIsolation } from '../db/migrate.ts';
import { rowsOf } from '../db/sql.ts';
import { listTables } from './dump.ts';
import type { Manifest } from './manifest.ts';
import { progress, type Print } from './progress.ts';

/** `query` writes the statements from the catalogue. They run when the function that this gives is called. */
async function statementsFrom(tx: Tx, query: SQL): Promise<() => Promise<void>> {
  const rows = await rowsOf<{ format: string }>(tx, query);
  return async () => {
    for (const { format } of rows) await tx.execute(sql.raw(format));
  };
}

const runEach = async (tx: Tx, query: SQL) => (await statementsFrom(tx, query))();

const schema = sql`'public'::regnamespace`;
const foreignKeys = sql`pg_constraint where contype = 'f' and connamespace = ${schema}`;

async function dropEverything(tx: Tx): Promise<void> {
  await runEach(
    tx,
    sql`select format('drop table %s cascade', oid::regclass) from pg_class
          where relnamespace = ${schema} and relkind = 'r'
        union all select format('drop function %s cascade', oid::regprocedure) from pg_proc
          where pronamespace = ${schema} and oid not in (select objid from pg_depend where deptype = 'e')
        union all select 'delete from pgboss.job' where to_regclass('pgboss.job') is not null`,
  );
}

/** Recent versions of `readline` also split at U+2028, which people's texts may hold. */
async function* linesOf(content: Readable): AsyncIterable<string> {
  let rest = '';
  for await (const text of content.setEncoding('utf8') as AsyncIterable<string>) {
    const lines = (rest + text).split('\n');
    rest = lines.pop() ?? '';
    yield* lines;
  }
  if (rest) yield rest;
}

/** Consecutive rows of one table. */
async function* batchesOf(content: Readable): AsyncIterable<{ table: string; rows: string[] }> {
  let batch = { table: '', rows: [] as string[] };
  for await (const line of linesOf(content)) {
    const tab = line.indexOf('\t');
    const table = line.slice(0, tab);
    if (table !== batch.table || batch.rows.length === 1000) {
      if (batch.rows.length > 0) yield batch;
      batch = { table, rows: [] };
    }
    batch.rows.push(line.slice(tab + 1));
  }
  if (batch.rows.length > 0) yield batch;
}

async function insertRows(tx: Tx, content: Readable, advance: (done: number) => void): Promise<number> {
  const known = new Set((await listTables(tx)).map(({ name }) => name));
  let count = 0;
  for await (const { table, rows } of batchesOf(content)) {
    if (!known.has(table))
      throw new TypeError('A backup holds rows of a table that its migrations do not make');
    await tx.execute(
      sql`insert into ${sql.identifier(table)} overriding system value
          select * from jsonb_populate_recordset(null::${sql.identifier(table)}, ${`[${rows.join(',')}]`}::text::jsonb)`,
    );
    count += rows.length;
    advance(rows.length);
  }
  return count;
}

/**
 * Rebuilds the schema as it was when the backup was made, fills it, then migrates it like any other
 * database. Waiting jobs go too: one of them might remove a file that the backup brings back.
 */
export async function replaceRows(tx: Tx, manifest: Manifest, open: () => Promise<Readable>, print: Print) {
  await dropEverything(tx);
  await migrate(tx, manifest.migrations.length);
  await setIsolation(tx, 'no force');

  // Rows come in no particular order, so their links are checked once they are all there.
  const putKeysBack = await statementsFrom(
    tx,
    sql`select format('alter table %s add constraint %I %s', conrelid::regclass, conname, pg_get_constraintdef(oid))
        from ${foreignKeys}`,
  );
  await runEach(
    tx,
    sql`select format('alter table %s drop constraint %I', conrelid::regclass, conname) from ${foreignKeys}`,
  );
  const count = await insertRows(tx, await open(), progress(print, 'Rows', manifest.rows.count));
  if (count !== manifest.rows.count) throw new TypeError('A backup gave fewer rows than it holds');
  await putKeysBack();

  await runEach(
    tx,
    sql`select format('select setval(%L, max(%I)) from %I', pg_get_serial_sequence(table_name, column_name),
                      column_name, table_name)
        from information_schema.columns where table_schema = 'public' and is_identity = 'YES'`,
  );
  await runEach(
    tx,
    sql`select format('analyze %s', oid::regclass) from pg_class where relnamespace = ${schema} and relkind = 'r'`,
  );
  await setIsolation(tx, 'force');
  await migrate(tx);
}
