import { existsSync } from 'node:fs';
import { rename, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { setImmediate as giveWay } from 'node:timers/promises';
import { PGlite } from '@electric-sql/pglite';
import { btree_gist } from '@electric-sql/pglite/contrib/btree_gist';
import type { Logger } from 'drizzle-orm';
import { drizzle } from 'drizzle-orm/pglite';
import { fromPglite } from 'pg-boss';
import type { Config } from '../config/config.ts';
import { diskFull, isExhausted } from '../disk.ts';
import type { Log } from '../log.ts';
import { StartupError } from '../startup-error.ts';
import { prepareRole, prepareSession, typeParsers, type Driver } from './driver.ts';
import { syncedStart, syncing, syncParentOf, syncTree } from './durable.ts';

const tidyEvery = 20_000;
const options = { extensions: { btree_gist, syncing }, parsers: typeParsers, startParams: syncedStart };
/** PGlite never checkpoints by itself, so its log would grow for ever. */
const logBetweenCheckpoints = 16 * 2 ** 20;

/** Built aside and then renamed, so that a first start cut short leaves no half-made database. */
async function createCluster(folder: string): Promise<void> {
  const unfinished = `${folder}.new`;
  await rm(unfinished, { recursive: true, force: true });
  await (await PGlite.create(unfinished, options)).close();
  syncTree(unfinished);
  await rename(unfinished, folder);
  syncParentOf(folder);
}

/** PGlite has no autovacuum. Without this, tables only grow and the planner never learns their sizes. */
async function tidy(pglite: PGlite): Promise<void> {
  const { rows } = await pglite.query<{ name: string }>(
    `select relid::regclass::text as name from pg_stat_user_tables join pg_class on pg_class.oid = relid
     where n_mod_since_analyze > 50 + 0.1 * reltuples or (reltuples < 0 and pg_relation_size(relid) > 32768)`,
  );
  for (const { name } of rows) {
    await pglite.exec(`vacuum (analyze) ${name}`);
    await giveWay();
  }
}

async function checkpoint(pglite: PGlite): Promise<void> {
  const { rows } = await pglite.query<{ written: number }>(
    'select (pg_current_wal_lsn() - redo_lsn)::float8 as written from pg_control_checkpoint()',
  );
  if ((rows[0]?.written ?? 0) < logBetweenCheckpoints) return;
  await pglite.transaction((client) => client.exec('set local role none; checkpoint'));
}

/** The caller must hold the data folder's lock: two processes would corrupt the files. */
export async function openEmbedded(config: Config, log: Log, logger?: Logger): Promise<Driver> {
  if (isExhausted(config))
    throw new StartupError(`The disk of ${config.DATA_DIR} is full. Free some space, then start again.`);
  const folder = join(config.DATA_DIR, 'database');
  if (!existsSync(folder)) await createCluster(folder);
  const pglite = await PGlite.create(folder, options);
  await pglite.exec(prepareRole);
  await pglite.exec(prepareSession);

  let chores = Promise.resolve();
  function every(milliseconds: number, chore: typeof tidy) {
    return setInterval(() => {
      chores = chores
        .then(() => (isExhausted(config) ? undefined : chore(pglite)))
        .catch((err: unknown) => log.warn({ err }, 'database not tidied'));
    }, milliseconds).unref();
  }
  const timers = [every(tidyEvery, tidy), every(2000, checkpoint)];

  const jobsDb = fromPglite(pglite);

  return {
    kind: 'embedded',
    transaction: (opening, work) =>
      pglite.transaction(async (client) => {
        if (opening) await client.exec(opening);
        if (isExhausted(config)) await client.exec('set transaction read only');
        // Drizzle does the same inside its own transactions: it only ever calls `query`.
        return work(drizzle({ client: client as typeof client & PGlite, casing: 'snake_case', logger }));
      }),
    async listen(channel, { onMessage }) {
      await pglite.listen(channel, onMessage);
    },
    jobsConnection: {
      backend: 'pglite',
      db: {
        ...jobsDb,
        executeSql: (text, values) =>
          isExhausted(config) ? Promise.reject(diskFull()) : jobsDb.executeSql(text, values),
      },
    },
    async close() {
      for (const timer of timers) clearInterval(timer);
      await chores;
      await pglite.close();
    },
  };
}
