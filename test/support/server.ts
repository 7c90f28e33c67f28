import { setTimeout as pause } from 'node:timers/promises';
import { sql } from 'drizzle-orm';
import { inject } from 'vitest';
import { parseConfig } from '#server/platform/config/config.ts';
import { createLog } from '#server/platform/log.ts';
import { startServer } from '#server/server.ts';
import { newDataFolder, temporaryFolder } from './data-folder.ts';
import { newDatabase } from './postgres.ts';

/** A Tuesday morning in Paris. November is over, and December is not. */
const startOfEveryTest = '2026-12-15T10:00:00+01:00';

function createClock() {
  let now = new Date(startOfEveryTest);
  return {
    now: () => now,
    set: (instant = startOfEveryTest) => void (now = new Date(instant)),
    advance: (milliseconds) => void (now = new Date(now.getTime() + milliseconds)),
  };
}

/** The whole server, in this process, on an empty database of the kind that the test run asks for. */
export async function startTestServer(settings = {}) {
  const postgres = inject('postgresUrl');
  const folder = await (postgres ? temporaryFolder() : newDataFolder());
  const config = parseConfig({
    PORT: '0',
    DATA_DIR: folder.path,
    DATABASE_URL: postgres && (await newDatabase(postgres)),
    TRUST_PROXY: 'loopback',
    GEOCODER_URL: 'off',
    PUSH_HOSTS: '127.0.0.1',
    RATE_LIMIT: '100000',
    ...settings,
  });

  const clock = createClock();
  const logLines = [];
  const statements = [];
  const log = createLog(config, {
    write(line) {
      logLines.push(line);
      if (line.includes('"level":"error"')) process.stderr.write(line);
    },
  });
  const { address, services, stop } = await startServer({
    config,
    clock,
    log,
    observeStatements: (statement) => statements.push(statement),
  });
  const rowsOf = async (tx, query) => (await tx.execute(query)).rows;

  /** Waits until no job is running or due. A job that failed and waits for its retry is not due. */
  async function finishJobs() {
    const busy = sql`select 1 from pgboss.job where state = 'active' or (state < 'active' and start_after <= now())`;
    while ((await services.database.inDirectory((tx) => rowsOf(tx, busy))).length > 0) {
      services.jobs.wake();
      await pause(15);
    }
  }

  return {
    url: address,
    services,
    clock,
    logLines,
    statements,
    finishJobs,

    /** So that a test does not wait for the mail of the one before it. */
    dropWaitingJobs: () =>
      services.database.inDirectory((tx) => rowsOf(tx, sql`delete from pgboss.job where state < 'active'`)),

    async retryFailedJobs() {
      await services.database.inDirectory((tx) =>
        rowsOf(tx, sql`update pgboss.job set start_after = now() where state = 'retry'`),
      );
      await finishJobs();
    },

    /** Runs SQL as the application does, in a centre. */
    query: (centerId, query) => services.database.inCenter(centerId, (tx) => rowsOf(tx, query)),

    /** The statements that a call runs, BEGIN and COMMIT included. */
    async statementsOf(call) {
      await finishJobs();
      statements.length = 0;
      await call();
      return [...statements];
    },

    async stop() {
      await stop();
      await folder.remove();
    },
  };
}
