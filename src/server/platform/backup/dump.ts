import { open } from 'node:fs/promises';
import { sql } from 'drizzle-orm';
import type { Database } from '../db/database.ts';
import type { Tx } from '../db/driver.ts';
import { appliedMigrations } from '../db/migrate.ts';
import { rowsOf } from '../db/sql.ts';
import type { FileKey } from '../storage/storage.ts';
import { progress, type Print } from './progress.ts';

/** The tables are read from the catalogue, so that no new table can be forgotten. */
export function listTables(tx: Tx) {
  return rowsOf<{ name: string; isIsolated: boolean }>(
    tx,
    sql`select relname as name, relrowsecurity as "isIsolated" from pg_class
        where relnamespace = 'public'::regnamespace and relkind = 'r' and relname <> 'schema_migrations'
        order by relname`,
  );
}

async function* linesOf(tx: Tx, tables: { name: string }[]): AsyncIterable<string[]> {
  const selects = tables.map(
    ({ name }) =>
      sql`select tableoid::regclass || chr(9) || to_jsonb(stored.*) as line from ${sql.identifier(name)} stored`,
  );
  await tx.execute(sql`declare dump no scroll cursor for ${sql.join(selects, sql` union all `)}`);
  for (;;) {
    const rows = await rowsOf<{ line: string }>(tx, sql`fetch 2000 from dump`);
    if (rows.length === 0) break;
    yield rows.map(({ line }) => `${line}\n`);
  }
  await tx.execute(sql`close dump`);
}

/** Row-level security binds the application, so even a backup visits the centres one by one. */
async function inEveryCenter(tx: Tx, visit: (centerId: string, count: number) => Promise<void>) {
  const centers = await rowsOf<{ id: string }>(tx, sql`select id from centers order by id`);
  await tx.execute(sql`set local frimousse.directory = 'off'`);
  for (const { id } of centers) {
    await tx.execute(sql`select set_config('frimousse.center', ${id}, true)`);
    await visit(id, centers.length);
  }
}

type SizedFile = FileKey & { size: number };
const filesHere = (tx: Tx) => rowsOf<SizedFile>(tx, sql`select center_id as "centerId", id, size from files`);

export function listFiles(database: Database): Promise<SizedFile[]> {
  return database.inDirectory(async (tx) => {
    const files: SizedFile[][] = [];
    await inEveryCenter(tx, async () => void files.push(await filesHere(tx)));
    return files.flat();
  });
}

/** Writes every row as it was at one moment, and says which files those rows name. */
export function dumpRows(database: Database, path: string, print: Print) {
  return database.inDirectory(async (tx) => {
    await tx.execute(sql`set transaction isolation level repeatable read, read only`);
    // An unfinished upload is of no use without its parts, which are left out.
    const tables = (await listTables(tx)).filter(({ name }) => name !== 'uploads');
    const files: FileKey[][] = [];
    let count = 0;
    let advance: (() => void) | undefined;

    const output = await open(path, 'w', 0o600);
    async function write(isIsolated: boolean): Promise<void> {
      const chosen = tables.filter((table) => table.isIsolated === isIsolated);
      for await (const lines of linesOf(tx, chosen)) {
        await output.writeFile(lines.join(''));
        count += lines.length;
      }
    }

    try {
      await write(false);
      await inEveryCenter(tx, async (_, total) => {
        await write(true);
        files.push(await filesHere(tx));
        advance ??= progress(print, 'Centres', total);
        advance();
      });
    } finally {
      await output.close();
    }
    return { count, files: files.flat(), migrations: await appliedMigrations(tx) };
  });
}
