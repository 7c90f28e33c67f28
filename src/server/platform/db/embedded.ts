import { existsSync } from 'node:fs';
import { rename, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { PGlite } from '@electric-sql/pglite';
import { btree_gist } from '@electric-sql/pglite/contrib/btree_gist';
import { drizzle } from 'drizzle-orm/pglite';
import type { Logger } from 'drizzle-orm';
import { fromPglite } from 'pg-boss';
import { prepareRole, prepareSession, typeParsers, type Driver } from './driver.ts';

const options = { extensions: { btree_gist }, parsers: typeParsers };

/** Built aside and then renamed, so that a first start cut short leaves no half-made database. */
async function createCluster(folder: string): Promise<void> {
  const unfinished = `${folder}.new`;
  await rm(unfinished, { recursive: true, force: true });
  await (await PGlite.create(unfinished, options)).close();
  await rename(unfinished, folder);
}

/** The caller must hold the data folder's lock: two processes would corrupt the files. */
export async function openEmbedded(dataFolder: string, logger?: Logger): Promise<Driver> {
  const folder = join(dataFolder, 'database');
  if (!existsSync(folder)) await createCluster(folder);
  const pglite = await PGlite.create(folder, options);
  await pglite.exec(prepareRole);
  await pglite.exec(prepareSession);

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
    close: () => pglite.close(),
  };
}
