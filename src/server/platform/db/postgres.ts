import type { Logger } from 'drizzle-orm';
import { drizzle } from 'drizzle-orm/node-postgres';
import { Client, Pool, types, type PoolClient } from 'pg';
import type { Log } from '../log.ts';
import { StartupError } from '../startup-error.ts';
import { prepareRole, prepareSession, typeParsers, type Driver, type Tx } from './driver.ts';
import { listenOn } from './postgres-listener.ts';
import { keepPlans, withPreparedStatements } from './prepared-statements.ts';

for (const [type, parse] of Object.entries(typeParsers)) types.setTypeParser(Number(type), parse);

async function prepareServer(connectionString: string): Promise<void> {
  let client: Client | undefined;
  try {
    client = new Client({ connectionString, connectionTimeoutMillis: 10_000 });
    client.on('error', () => {});
    await client.connect();
    const { rows } = await client.query<{ server_version_num: string }>('show server_version_num');
    if (Number(rows[0]?.server_version_num) < 150_000) throw new Error('version 15 or later is needed');
    await client.query(prepareRole);
    await client.query(prepareSession);
  } catch (error) {
    const { message, code } = error as NodeJS.ErrnoException;
    const advice = /CERT|UNABLE_TO_VERIFY/.test(code ?? '')
      ? ' Add sslrootcert=/path/to/ca.pem to the address, with your host’s certificate authority.'
      : '';
    throw new StartupError(
      `The PostgreSQL server at DATABASE_URL cannot be used: ${message || code}.${advice}`,
    );
  } finally {
    await client?.end();
  }
}

function isDeadlock(error: unknown): boolean {
  return error instanceof Error && (('code' in error && error.code === '40P01') || isDeadlock(error.cause));
}

/** Statements that do not wait for one another's answers then leave in one packet. */
function sendTogether({ connection: { stream } }: PoolClient): void {
  stream.cork();
  process.nextTick(() => stream.uncork());
}

export async function openPostgres(connectionString: string, log: Log, logger?: Logger): Promise<Driver> {
  await prepareServer(connectionString);
  const pool = new Pool({ connectionString, max: 10, connectionTimeoutMillis: 10_000, pipeline: true });
  // Each connection reports its own loss, below; without a listener the pool would end the process.
  pool.on('error', () => {});
  pool.on('connect', (client) => client.on('error', (err) => log.warn({ err }, 'database connection lost')));
  const handles = new WeakMap<PoolClient, Tx>();

  async function withConnection<T>(act: (client: PoolClient, tx: Tx) => Promise<T>): Promise<T> {
    const client = await pool.connect();
    let isReusable = true;
    try {
      let tx = handles.get(client);
      if (!tx) {
        await client.query(`${prepareSession}; ${keepPlans}`);
        handles.set(
          client,
          (tx = drizzle({ client: withPreparedStatements(client), casing: 'snake_case', logger })),
        );
      }
      return await act(client, tx);
    } catch (error) {
      await client.query('rollback').catch(() => (isReusable = false));
      throw error;
    } finally {
      client.release(!isReusable);
    }
  }

  /** The loser of a deadlock starts again. Its work did no other I/O, so the rollback undid all of it. */
  async function transaction<T>(opening: string, work: (tx: Tx) => Promise<T>, retries = 2): Promise<T> {
    try {
      return await withConnection(async (client, tx) => {
        // The first statement does not wait for BEGIN's answer: if that fails, so does all that follows it.
        sendTogether(client);
        const begun = client.query(`begin; ${opening}`);
        begun.catch(() => {});
        const result = await work(tx);
        await begun;
        const { command } = await client.query('commit');
        if (command !== 'COMMIT') throw new Error('The transaction went on after a failed statement');
        return result;
      });
    } catch (error) {
      if (retries === 0 || !isDeadlock(error)) throw error;
      return transaction(opening, work, retries - 1);
    }
  }

  const listeners: { stop: () => Promise<void> }[] = [];

  return {
    kind: 'postgres',
    transaction,
    async listen(channel, listener) {
      listeners.push(await listenOn(connectionString, channel, listener, log));
    },
    jobsConnection: {
      db: { executeSql: (text, values) => withConnection((client) => client.query(text, values)) },
    },
    async close() {
      for (const { stop } of listeners) await stop();
      await pool.end();
    },
  };
}
