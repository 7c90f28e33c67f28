import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { sql } from 'drizzle-orm';
import type { FastifyInstance } from 'fastify';
import { collectDefaultMetrics, Gauge, Histogram, Registry } from 'prom-client';
import { lastNightly } from './backup/nightly.ts';
import { rowsOf } from './db/sql.ts';
import { roomIn } from './disk.ts';
import { lanes } from './jobs/queue.ts';
import type { Services } from './services.ts';
import { StartupError } from './startup-error.ts';

const states = ['due', 'delayed', 'running', 'failed'] as const;

type JobCount = { lane: string; state: (typeof states)[number]; count: number; wait: number };

const jobCounts = sql`
  select name as lane, count(*) as count, extract(epoch from now() - min(start_after))::float8 as wait,
    case when state = 'active' then 'running' when state = 'failed' then 'failed'
         when start_after <= now() then 'due' else 'delayed' end as state
  from pgboss.job where state <= 'active' or state = 'failed' group by 1, 4`;

function timeRequests(registry: Registry, app: FastifyInstance): void {
  const durations = new Histogram({
    name: 'frimousse_request_duration_seconds',
    help: 'The time to answer a request, by its route’s pattern',
    labelNames: ['method', 'route', 'status'],
    buckets: [0.01, 0.03, 0.1, 0.3, 1, 3, 10],
    registers: [registry],
  });
  app.addHook('onResponse', async ({ method, routeOptions: { url } }, { statusCode, elapsedTime }) => {
    // Never the address itself, which may hold a token or a name.
    const route = url?.startsWith('/api/') ? url : 'other';
    durations.observe({ method, route, status: statusCode }, elapsedTime / 1000);
  });
}

/** Gives the function that reads the database and the store, which each scrape does once. */
function watchServices(registry: Registry, services: Services): () => Promise<void> {
  const { config, database, storage, troubles } = services;
  const gauge = (name: string, help: string, labelNames: string[]) =>
    new Gauge({ name: `frimousse_${name}`, help, labelNames, registers: [registry] });
  const up = gauge('service_up', 'Whether this instance reaches the database and the store', ['service']);
  const jobs = gauge('jobs', 'The jobs of the whole installation', ['lane', 'state']);
  const waits = gauge('job_wait_seconds', 'How long the oldest due job has waited', ['lane']);

  const backedUp = gauge(
    'backup_last_success_timestamp_seconds',
    'When the last nightly backup was made, or 0',
    [],
  );
  const backupFailed = gauge('backup_failed', 'Whether this instance’s last try at a backup failed', []);
  const free = gauge('disk_free_bytes', 'The free space of DATA_DIR', []);
  return async () => {
    backedUp.set(((await lastNightly(services).catch(() => undefined))?.getTime() ?? 0) / 1000);
    backupFailed.set(Number(troubles.has('backup')));
    free.set(roomIn(config.DATA_DIR, 0));
    const [counts, store] = await Promise.allSettled([
      database.inDirectory((tx) => rowsOf<JobCount>(tx, jobCounts)),
      storage.check(),
    ]);
    up.set({ service: 'database' }, Number(counts.status === 'fulfilled'));
    up.set({ service: 'store' }, Number(store.status === 'fulfilled'));
    jobs.reset();
    waits.reset();
    if (counts.status === 'rejected') return;
    for (const lane of lanes) {
      const find = (state: string) => counts.value.find((row) => row.lane === lane && row.state === state);
      for (const state of states) jobs.set({ lane, state }, find(state)?.count ?? 0);
      waits.set({ lane }, find('due')?.wait ?? 0);
    }
  };
}

/** Prometheus metrics have a port of their own, so that no proxy can publish them by mistake. */
export async function serveMetrics(services: Services, app: FastifyInstance) {
  const { METRICS_HOST: host, METRICS_PORT: port } = services.config;
  const registry = new Registry();
  collectDefaultMetrics({ register: registry });
  timeRequests(registry, app);
  const refresh = watchServices(registry, services);

  const server = createServer(({ url = '' }, answer) => {
    if (url.split('?')[0] !== '/metrics') return void answer.writeHead(404).end();
    refresh()
      .then(() => registry.metrics())
      .then((text) => answer.writeHead(200, { 'content-type': registry.contentType }).end(text))
      .catch((err: unknown) => {
        services.log.error({ err }, 'metrics failed');
        answer.writeHead(500).end();
      });
  });
  await once(server.listen(port, host), 'listening').catch(({ code }: NodeJS.ErrnoException) => {
    throw new StartupError(
      `Cannot listen on ${host}:${port} (${code}). Set another METRICS_PORT or METRICS_HOST.`,
    );
  });

  return {
    port: (server.address() as AddressInfo).port,
    close: () => server.close().closeAllConnections(),
  };
}
