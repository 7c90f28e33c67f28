import { mkdir, readdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import type { Schedule } from '../jobs/job.ts';
import { backUp } from './backup.ts';

const keptCount = 7;
const isNightly = (name: string) => /^nightly-[\d-]{10}\.zip$/.test(name);

/** The embedded database never flushes to disk, so a power cut can damage it. A server has its own backups. */
export const nightlyBackup: Schedule = {
  name: 'backup.nightly',
  cron: '10 1 * * *',
  async run(services) {
    const { config, database, clock, log } = services;
    if (database.kind !== 'embedded') return;
    const folder = join(config.DATA_DIR, 'backups');
    await mkdir(folder, { recursive: true, mode: 0o700 });

    const name = `nightly-${clock.now().toISOString().slice(0, 10)}.zip`;
    const names = await readdir(folder);
    if (names.includes(name)) return;
    await backUp(services, join(folder, name), (line) => log.info(line));

    const tooOld = names
      .filter(isNightly)
      .toSorted()
      .slice(0, 1 - keptCount);
    const cutShort = names.filter((other) => /^nightly-.*\.part$/.test(other));
    for (const other of [...tooOld, ...cutShort]) await rm(join(folder, other));
  },
};
