import { features } from './app.ts';
import { runCommand } from './commands.ts';
import { acceptCommands } from './platform/command-channel.ts';
import { siteAddress } from './platform/config/config.ts';
import { createHttpServer } from './platform/http/server.ts';
import { openServices, type Surroundings } from './platform/services.ts';
import { StartupError } from './platform/startup-error.ts';

/** Requests in progress get this long to finish when the server stops. */
const gracePeriod = 10_000;

/** Migrates, serves the API and the pages, and runs the jobs. */
export async function startServer(surroundings: Surroundings) {
  const config = { ...surroundings.config };
  const { services, lock, close } = await openServices({ ...surroundings, config });
  const http = await createHttpServer(services, features);

  let metrics: { port: number; close: () => void } | undefined;

  async function stop(): Promise<void> {
    const deadline = setTimeout(() => http.server.closeAllConnections(), gracePeriod);
    // An event stream never finishes by itself.
    await services.live.close();
    await http.close();
    clearTimeout(deadline);
    metrics?.close();
    await close();
  }

  try {
    if (config.METRICS_PORT !== undefined) {
      metrics = await (await import('./platform/metrics.ts')).serveMetrics(services, http);
      config.METRICS_PORT = metrics.port;
    }
    for (const { start } of features) await start?.(services);
    await http.ready();
    await http.listen({ host: config.HOST, port: config.PORT }).catch(({ code }: NodeJS.ErrnoException) => {
      throw new StartupError(
        `Cannot listen on ${config.HOST}:${config.PORT} (${code}). Set another PORT or HOST.`,
      );
    });
    // With PORT=0 the system picks the port, and links must name the real one.
    config.PORT = (http.server.address() as { port: number }).port;
    await services.jobs.work(
      services,
      features.flatMap(({ jobs = [] }) => jobs),
      features.flatMap(({ schedules = [] }) => schedules),
    );
  } catch (error) {
    await stop();
    throw error;
  }

  if (lock) acceptCommands(lock, services.log, (words, print) => runCommand(services, words, print));
  return { services, address: siteAddress({ ...config, PUBLIC_URL: undefined }), stop };
}
