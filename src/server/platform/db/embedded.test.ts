import fs from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import { sql } from 'drizzle-orm';
import { expect, onTestFinished, test, vi } from 'vitest';
import { parseConfig } from '#server/platform/config/config.ts';
import { createLog } from '#server/platform/log.ts';
import { temporaryFolder } from '#test/support/data-folder.ts';
import { openEmbedded } from './embedded.ts';

test('each commit is flushed to the disk, and the log is checkpointed as it grows', async () => {
  const folder = await temporaryFolder();
  onTestFinished(folder.remove);
  const config = parseConfig({ DATA_DIR: folder.path });
  const driver = await openEmbedded(config, createLog(config));
  onTestFinished(() => driver.close());
  const run = (query) =>
    driver.transaction('set local role none', async (tx) => (await tx.execute(query)).rows);
  await run(sql`create table notes (body text)`);

  const flush = vi.spyOn(fs, 'fsyncSync');
  syncBuiltinESMExports();
  onTestFinished(() => (flush.mockRestore(), syncBuiltinESMExports()));
  for (let commits = 1; commits <= 3; commits++) {
    await run(sql`insert into notes values ('kept')`);
    expect(flush.mock.calls.length).toBeGreaterThanOrEqual(commits);
  }

  await run(sql`insert into notes select repeat('x', 1000) from generate_series(1, 20000)`);
  const sinceCheckpoint = async () =>
    (
      await run(sql`select (pg_current_wal_lsn() - redo_lsn)::float8 as bytes from pg_control_checkpoint()`)
    )[0].bytes;
  await expect.poll(sinceCheckpoint, { timeout: 20_000 }).toBeLessThan(1e6);
}, 90_000);
