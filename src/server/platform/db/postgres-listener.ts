import { Client } from 'pg';
import type { Log } from '../log.ts';
import type { Listener } from './driver.ts';

const retryDelay = 1000;
/** A connection that only listens would never learn that a firewall has dropped it. */
const probeInterval = 30_000;

/** LISTEN belongs to one connection, so it has its own, outside the pool, which is opened again when lost. */
export async function listenOn(connectionString: string, channel: string, listener: Listener, log: Log) {
  let current: Client | undefined;
  let retry: NodeJS.Timeout | undefined;
  let isStopped = false;

  async function connect(): Promise<void> {
    const client = new Client({ connectionString, connectionTimeoutMillis: 10_000, query_timeout: 10_000 });
    client.on('error', (error) => lose(client, error));
    client.on('notification', ({ payload = '' }) => listener.onMessage(payload));
    try {
      await client.connect();
      await client.query(`listen ${client.escapeIdentifier(channel)}`);
    } catch (error) {
      await client.end();
      throw error;
    }
    if (isStopped) await client.end();
    else current = client;
  }

  function reconnect(): void {
    if (!isStopped) retry = setTimeout(() => void connect().then(listener.onGap, reconnect), retryDelay);
  }

  function lose(client: Client, err: unknown): void {
    if (client !== current) return;
    current = undefined;
    log.warn({ err }, 'listening connection lost');
    void client.end();
    reconnect();
  }

  await connect();
  const probe = setInterval(() => {
    const client = current;
    client?.query('select 1').catch((error: unknown) => lose(client, error));
  }, probeInterval);

  return {
    stop: async (): Promise<void> => {
      isStopped = true;
      clearInterval(probe);
      clearTimeout(retry);
      await current?.end();
    },
  };
}
