import { existsSync } from 'node:fs';
import { mkdir, rename } from 'node:fs/promises';
import { join } from 'node:path';
import { sql } from 'drizzle-orm';
import { openDatabase, type Database } from '../db/database.ts';
import { rowsOf } from '../db/sql.ts';
import { centers } from '../db/tables.ts';
import { lockEmbedded, type Surroundings } from '../services.ts';
import { StartupError } from '../startup-error.ts';
import { openStorage } from '../storage/open.ts';
import { listFiles } from './dump.ts';
import { replaceRows } from './load.ts';
import { nameOfFile, rowsName } from './manifest.ts';
import { progress, type Print } from './progress.ts';
import { openVerified } from './verify.ts';

interface Options {
  /** Replaces the centres that are there. */
  force: boolean;
  print: Print;
}

/** A damaged embedded database is the usual reason to restore. It is set aside, never erased. */
async function openTarget(
  { config, log, clock }: Surroundings,
  { force, print }: Options,
): Promise<Database> {
  try {
    return await openDatabase(config, log);
  } catch (error) {
    const folder = join(config.DATA_DIR, 'database');
    if (config.DATABASE_URL || !existsSync(folder)) throw error;
    if (!force) throw new StartupError(`${folder} does not open. Add --force to set it aside and restore.`);
    const aside = `${folder}.damaged-${clock.now().getTime()}`;
    await rename(folder, aside);
    print(`The database did not open, and is now in ${aside}`);
    return openDatabase(config, log);
  }
}

async function checkTarget(database: Database, { force }: Options): Promise<void> {
  await database.inDirectory(async (tx) => {
    const others = await rowsOf(
      tx,
      sql`select 1 from pg_stat_activity
          where datname = current_database() and usename = session_user and pid <> pg_backend_pid()`,
    );
    if (others.length > 0) {
      throw new StartupError(
        'A server is using this database. Stop every instance first. Nothing was changed.',
      );
    }
    const held = (await tx.select().from(centers)).filter(({ isDemo }) => !isDemo).length;
    if (held > 0 && !force) {
      throw new StartupError(
        `This database already holds ${held} centre${held > 1 ? 's' : ''}. Add --force to replace all that it holds. Nothing was changed.`,
      );
    }
  });
}

/** Files are added first, the rows change in one transaction, and the former files go last: a failure loses nothing. */
export async function restore(surroundings: Surroundings, path: string, options: Options): Promise<void> {
  const { print } = options;
  const { archive, manifest } = await openVerified(path, print);
  const lock = await lockEmbedded(surroundings.config);
  await mkdir(surroundings.config.DATA_DIR, { recursive: true, mode: 0o700 });
  let database: Database | undefined;
  try {
    database = await openTarget(surroundings, options);
    await checkTarget(database, options);
    const storage = await openStorage(surroundings.config, database, surroundings.log);
    const former = await listFiles(database);

    const advance = progress(print, 'Files', manifest.files.length);
    for (const file of manifest.files) {
      await storage.write(file, await archive.open(nameOfFile(file)));
      advance();
    }
    await database.inDirectory((tx) => replaceRows(tx, manifest, () => archive.open(rowsName), print));

    const kept = new Set((await listFiles(database)).map(nameOfFile));
    for (const key of former) if (!kept.has(nameOfFile(key))) await storage.remove(key);
    if (await storage.isShared())
      print('Another installation has used this bucket. Once it has stopped for good, run: frimousse claim');
    print(
      `Restored ${manifest.rows.count} rows and ${manifest.files.length} files, as they were at ${manifest.createdAt}`,
    );
  } finally {
    archive.close();
    await database?.close();
    await lock?.release();
  }
}
