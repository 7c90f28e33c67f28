import { randomBytes } from 'node:crypto';
import { setTimeout as pause } from 'node:timers/promises';
import { expect, inject, test } from 'vitest';
import { temporaryFolder } from '#test/support/data-folder.ts';
import { querySql } from '#test/support/postgres.ts';
import { folder, start } from '#test/support/processes.ts';

const postgres = inject('postgresUrl');

test.runIf(postgres)(
  'as a managed host’s role, the server starts, keeps centres apart, and outlives cut connections',
  async () => {
    const name = `test_${randomBytes(6).toString('hex')}`;
    await querySql(
      postgres,
      `create role ${name} login bypassrls createrole`,
      `create database ${name} owner ${name}`,
    );
    const url = Object.assign(new URL(postgres), { pathname: name, username: name });
    const { given } = await start({
      DATA_DIR: await folder(temporaryFolder),
      DATABASE_URL: url.href,
      RATE_LIMIT: '1000000',
    });
    const admin = await given.admin();
    await given.child();
    expect(await (await given.anotherCenter().admin()).read('/api/children')).toEqual([]);

    const storm = { isOver: false };
    const statuses = new Set();
    const clients = Array.from({ length: 10 }, async () => {
      while (!storm.isOver) statuses.add((await admin.get('/api/children')).status);
    });
    for (let round = 0; round < 12; round++) {
      await pause(250);
      await querySql(
        postgres,
        `select pg_terminate_backend(pid) from pg_stat_activity where datname = '${name}'`,
      );
    }
    storm.isOver = true;
    await Promise.all(clients);

    expect([200, 503]).toEqual(expect.arrayContaining([...statuses]));
    await expect.poll(async () => (await admin.get('/api/children')).status).toBe(200);
  },
  60_000,
);
