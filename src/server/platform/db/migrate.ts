import { sql } from 'drizzle-orm';
import { readMigrationFiles } from 'drizzle-orm/migrator';
import { migrationsFolder } from '../package-files.ts';
import { StartupError } from '../startup-error.ts';
import type { Tx } from './driver.ts';
import { rowsOf, takeInstallationTurn } from './sql.ts';

/**
 * The application owns its tables, and row-level security binds an owner only when it is forced.
 * It is lifted while migrations run, because they must see the rows of every centre.
 */
export async function setIsolation(tx: Tx, mode: 'force' | 'no force'): Promise<void> {
  const tables = await rowsOf<{ name: string }>(
    tx,
    sql`select relname as name from pg_class where relrowsecurity and relnamespace = 'public'::regnamespace`,
  );
  for (const { name } of tables) {
    await tx.execute(sql`alter table ${sql.identifier(name)} ${sql.raw(mode)} row level security`);
  }
}

export const knownMigrations = () => readMigrationFiles({ migrationsFolder });

/** Their hashes, in order. */
export async function appliedMigrations(tx: Tx): Promise<string[]> {
  const rows = await rowsOf<{ hash: string }>(tx, sql`select hash from schema_migrations order by version`);
  return rows.map(({ hash }) => hash);
}

/** Applies the missing migrations, all or none, one instance at a time. A restore stops at `count` of them. */
export async function migrate(tx: Tx, count?: number): Promise<void> {
  await takeInstallationTurn(tx, 'migrations');
  await tx.execute(
    sql`create table if not exists schema_migrations (version integer primary key, hash text not null)`,
  );
  const applied = await appliedMigrations(tx);
  const known = knownMigrations().slice(0, count);

  if (applied.length > known.length) {
    throw new StartupError(
      `This database is at format ${applied.length}, and this version of Frimousse stops at ${known.length}. ` +
        'Upgrade Frimousse. Nothing was changed.',
    );
  }
  const altered = applied.findIndex((hash, index) => hash !== known[index]?.hash);
  if (altered >= 0) {
    throw new StartupError(
      `Migration ${altered + 1} is not the one that this database ran. Nothing was changed.`,
    );
  }
  if (applied.length === known.length) return;

  await setIsolation(tx, 'no force');
  for (const [index, migration] of known.entries()) {
    if (index < applied.length) continue;
    for (const statement of migration.sql) await tx.execute(sql.raw(statement));
    await tx.execute(sql`insert into schema_migrations values (${index + 1}, ${migration.hash})`);
  }
  await setIsolation(tx, 'force');
}
