import { AsyncLocalStorage } from 'node:async_hooks';
import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { sql } from 'drizzle-orm';
import { inject } from 'vitest';
import { features } from '#server/app.ts';
import { restore } from '#server/platform/backup/restore.ts';
import { parseConfig } from '#server/platform/config/config.ts';
import { createLog } from '#server/platform/log.ts';
import { startServer } from '#server/server.ts';
import { newDataFolder, temporaryFolder } from './data-folder.ts';
import { newDatabase } from './postgres.ts';

/** A Tuesday morning in Paris. November is over, and December is not. */
const startOfEveryTest = '2026-12-15T10:00:00+01:00';

/** Set only while a test counts statements, since following jobs slows every promise down. */
let statements;

/** Jobs start as soon as a call commits, and their statements are not that call's. */
const insideJob = new AsyncLocalStorage();
for (const job of features.flatMap(({ jobs = [] }) => jobs)) {
  const { run } = job;
  job.run = (...given) => (statements ? insideJob.run(true, run, ...given) : run(...given));
}

function createClock() {
  let now = new Date(startOfEveryTest);
  return {
    now: () => now,
    set: (instant = startOfEveryTest) => void (now = new Date(instant)),
    advance: (milliseconds) => void (now = new Date(now.getTime() + milliseconds)),
  };
}

/** The whole server, in this process, on the kind of database that the test run asks for: empty, or restored. */
export async function startTestServer(settings = {}, backup = undefined) {
  const postgres = inject('postgresUrl');
  const folder = await (postgres ? temporaryFolder() : newDataFolder());
  const config = parseConfig({
    PORT: '0',
    DATA_DIR: folder.path,
    DATABASE_URL: postgres && (await newDatabase(postgres)),
    TRUST_PROXY: 'loopback',
    GEOCODER_URL: 'off',
    PUSH_HOSTS: '127.0.0.1',
    SUBSCRIPTIONS: 'off',
    REGISTRATION: 'open',
    FFMPEG: 'off',
    RATE_LIMIT: '100000',
    ...settings,
  });

  const replaced = new Map();
  const clock = createClock();
  const logLines = [];

  const log = createLog(config, {
    write(line) {
      logLines.push(line);
      if (line.includes('"level":"error"')) process.stderr.write(line);
    },
  });
  if (backup) await restore({ config, clock, log }, backup, { print: () => {} });
  const parts = {
    config,
    clock,
    log,
    observeStatements: (statement) => insideJob.getStore() ?? statements?.push(statement),
  };
  let { address, services, stop } = await startServer(parts);
  const rowsOf = async (tx, query) => (await tx.execute(query)).rows;

  const inDirectory = (query) => services.database.inDirectory((tx) => rowsOf(tx, query));
  // Timetables follow the real clock. Tests run a schedule when they want it.
  await inDirectory(sql`delete from pgboss.schedule`);

  /** Waits until no job is running or due. A job that failed and waits for its retry is not due. */
  async function finishJobs() {
    const busy = sql`select name, bool_or(state = 'active') as running from pgboss.job
      where state = 'active' or (state < 'active' and start_after <= now()) group by name`;
    for (let lanes; (lanes = await inDirectory(busy)).length > 0;) {
      services.jobs.wake(lanes.filter(({ running }) => !running).map(({ name }) => name));
      await pause(15);
    }
  }

  return {
    url: address,
    get services() {
      return services;
    },
    clock,
    logLines,
    finishJobs,

    /** Changes, until the next test, settings that are read at each call: `server.set({ SUBSCRIPTIONS: 'on' })`. */
    set(changes) {
      for (const name of Object.keys(changes))
        if (!replaced.has(name)) replaced.set(name, services.config[name]);
      Object.assign(services.config, changes);
    },

    /** Each test has its own centre. This clears what they would otherwise share: the queue and the demo. */
    async reset() {
      await inDirectory(sql`delete from pgboss.job where state < 'active'`);
      await finishJobs();
      for (const { id } of await inDirectory(sql`select id from centers where is_demo`)) {
        await services.database.inCenter(id, (tx) => rowsOf(tx, sql`delete from centers`));
        await rm(join(folder.path, 'files', id), { recursive: true, force: true });
      }
      Object.assign(services.config, Object.fromEntries(replaced));
      clock.set();
      logLines.length = 0;
    },

    /** On the same address and data. */
    async restart() {
      await stop();
      config.PORT = Number(new URL(address).port);
      ({ address, services, stop } = await startServer(parts));
      await inDirectory(sql`delete from pgboss.schedule`);
    },

    async retryFailedJobs() {
      await inDirectory(sql`update pgboss.job set start_after = now() where state = 'retry'`);
      await finishJobs();
    },

    /** Runs SQL as the application does, in a centre. */
    query: (centerId, query) => services.database.inCenter(centerId, (tx) => rowsOf(tx, query)),

    /** Gives a person's centre the demo's limits, which is far quicker than building the demo. */
    async markAsDemo({ centerId }) {
      this.set({ DEMO: 'on' });
      await this.query(centerId, sql`update centers set is_demo = true`);
    },

    /** The statements that a call runs, BEGIN and COMMIT included. */
    async statementsOf(call) {
      await finishJobs();
      statements = [];
      try {
        await call();
        return statements;
      } finally {
        statements = undefined;
        insideJob.disable();
      }
    },

    async stop() {
      await stop();
      await folder.remove();
    },
  };
}
