import { existsSync } from 'node:fs';
import { rename, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { setImmediate as giveWay } from 'node:timers/promises';
import { PGlite } from '@electric-sql/pglite';
import { btree_gist } from '@electric-sql/pglite/contrib/btree_gist';
import { drizzle } from 'drizzle-orm/pglite';
import type { Logger } from 'drizzle-orm';
import { fromPglite } from 'pg-boss';
import type { Log } from '../log.ts';
import { prepareRole, prepareSession, typeParsers, type Driver } from './driver.ts';

const tidyEvery = 20_000;
const options = { extensions: { btree_gist }, parsers: typeParsers };

/** Built aside and then renamed, so that a first start cut short leaves no half-made database. */
async function createCluster(folder: string): Promise<void> {
  const unfinished = `${folder}.new`;
  await rm(unfinished, { recursive: true, force: true });
  await (await PGlite.create(unfinished, options)).close();
  await rename(unfinished, folder);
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

/** The caller must hold the data folder's lock: two processes would corrupt the files. */
export async function openEmbedded(dataFolder: string, log: Log, logger?: Logger): Promise<Driver> {
  const folder = join(dataFolder, 'database');
  if (!existsSync(folder)) await createCluster(folder);
  const pglite = await PGlite.create(folder, options);
  await pglite.exec(prepareRole);
  await pglite.exec(prepareSession);

  let tidying = Promise.resolve();
  const timer = setInterval(() => {
    tidying = tidying
      .then(() => tidy(pglite))
      .catch((err: unknown) => log.warn({ err }, 'database not tidied'));
  }, tidyEvery).unref();

  return {
    kind: 'embedded',
    transaction: (opening, work) =>
      pglite.transaction(async (client) => {
        if (opening) await client.exec(opening);
        // Drizzle does the same inside its own transactions: it only ever calls `query`.
        return work(drizzle({ client: client as typeof client & PGlite, casing: 'snake_case', logger }));
      }),
    async listen(channel, { onMessage }) {
      await pglite.listen(channel, onMessage);
    },
    jobsConnection: { db: fromPglite(pglite), backend: 'pglite' },
    async close() {
      clearInterval(timer);
      await tidying;
      await pglite.close();
    },
  };
}
