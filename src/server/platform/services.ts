import { mkdir } from 'node:fs/promises';
import type { Clock } from './clock.ts';
import type { Config } from './config/config.ts';
import { openDatabase, type Database, type StatementObserver } from './db/database.ts';
import { lockFolder, type FolderLock } from './folder-lock.ts';
import { openJobQueue, type JobQueue } from './jobs/queue.ts';
import { openLiveHub, type LiveHub } from './live/hub.ts';
import type { Log } from './log.ts';
import { createMailer, type Mailer } from './mail/mailer.ts';
import { StartupError } from './startup-error.ts';
import { openStorage } from './storage/open.ts';
import type { Storage } from './storage/storage.ts';

export interface Surroundings {
  config: Config;
  clock: Clock;
  log: Log;
  observeStatements?: StatementObserver;
}

/** Everything that reaches outside the process. */
export interface Services extends Surroundings {
  database: Database;
  jobs: JobQueue;
  live: LiveHub;
  mailer: Mailer;
  storage: Storage;
  /** What last failed on this instance, for the metrics. */
  troubles: Set<'backup'>;
}

export async function lockEmbedded({ DATABASE_URL, DATA_DIR }: Config): Promise<FolderLock | undefined> {
  if (DATABASE_URL) return undefined;
  const lock = await lockFolder(DATA_DIR).catch((error: NodeJS.ErrnoException) => {
    throw new StartupError(
      `DATA_DIR (${DATA_DIR}) must be a folder that this user can write to: ${error.code}.`,
    );
  });
  if (!lock) {
    throw new StartupError(
      `Another Frimousse process is using ${DATA_DIR}. Stop it, or set another DATA_DIR.`,
    );
  }
  return lock;
}

export async function openServices(surroundings: Surroundings) {
  const { config, log, observeStatements } = surroundings;
  const opened: (() => Promise<void> | undefined)[] = [];
  async function close(): Promise<void> {
    for (const closeOne of opened.splice(0).toReversed()) await closeOne();
  }

  try {
    const lock = await lockEmbedded(config);
    opened.push(() => lock?.release());
    await mkdir(config.DATA_DIR, { recursive: true, mode: 0o700 });
    const database = await openDatabase(config, log, observeStatements);
    opened.push(() => database.close());
    const storage = await openStorage(config, database, log);
    const jobs = await openJobQueue(database, log);
    opened.push(() => jobs.stop());
    const live = await openLiveHub(database);
    opened.push(() => live.close());
    const services: Services = {
      ...surroundings,
      database,
      jobs,
      live,
      storage,
      mailer: createMailer(config),
      troubles: new Set(),
    };
    return { services, lock, close };
  } catch (error) {
    await close();
    throw error;
  }
}
