import { sql } from 'drizzle-orm';
import { fromDrizzle, PgBoss } from 'pg-boss';
import type { Database } from '../db/database.ts';
import type { Tx } from '../db/driver.ts';
import { takeInstallationTurn } from '../db/sql.ts';
import { describeError, type Log } from '../log.ts';

type Envelope = { name: string; centerId?: string; payload?: unknown };

/** Jobs share a few queues, so that slow work never holds up a message, and an idle server polls little. */
export const lanes = ['messages', 'pushes', 'files', 'chores', 'videos', 'backups'] as const;
export type Lane = (typeof lanes)[number];

/** Work for one centre, enqueued in a transaction. It may run twice, so it must be safe to repeat. */
export interface QueuedJob<Tools, Payload = never> {
  /** Stored with waiting jobs: do not rename it. */
  name: string;
  lane: Lane;
  /** How long after its transaction the job becomes due. */
  delaySeconds?: number;
  run: (tools: Tools, centerId: string, payload: Payload) => Promise<void>;
}

/** Work for the whole installation, on a timetable. One instance runs each occurrence. */
export interface QueuedSchedule<Tools> {
  name: string;
  /** In UTC. */
  cron: string;
  /** By default, `chores`. */
  lane?: Lane;
  run: (tools: Tools) => Promise<void>;
}

export interface JobQueue {
  add<Payload>(tx: Tx, centerId: string, job: QueuedJob<never, Payload>, payload: Payload): Promise<void>;
  /** Has this instance's workers look at these lanes now, rather than at their next poll. */
  wake(which: Iterable<Lane>): void;
  work<Tools>(tools: Tools, jobs: QueuedJob<Tools>[], schedules: QueuedSchedule<Tools>[]): Promise<void>;
  stop(): Promise<void>;
}

/** Retries start after 5 s, double up to an hour apart, and go on for about a day. */
const retries = { retryLimit: 32, retryDelay: 5, retryBackoff: true, retryDelayMax: 3600 };

/** The default of 15 minutes is too short to encode a video or to copy the first backup. */
const slowLanes: Partial<Record<Lane, object>> = {
  videos: { expireInSeconds: 3 * 3600 },
  backups: { expireInSeconds: 12 * 3600 },
};

/** How often an instance looks for the jobs of one that has died, which have missed their heartbeat. */
const watch = { superviseIntervalSeconds: 10, monitorIntervalSeconds: 10 };

/** pg-boss fails when two instances create its schema at once. The embedded database has one instance. */
function inTurn(database: Database, install: () => Promise<void>): Promise<void> {
  if (database.kind === 'embedded') return install();
  return database.inDirectory((tx) => takeInstallationTurn(tx, 'jobs').then(install));
}

export async function openJobQueue(database: Database, log: Log): Promise<JobQueue> {
  const boss = new PgBoss({ ...database.jobsConnection, ...(database.kind === 'postgres' && watch) });
  let lastFaultAt = -Infinity;
  boss.on('error', (err) => {
    if (performance.now() - lastFaultAt < 10_000) return;
    lastFaultAt = performance.now();
    log.error({ err }, 'job queue fault');
  });
  await inTurn(database, async () => {
    await boss.start();
    for (const lane of lanes)
      await boss.createQueue(lane, { ...retries, heartbeatSeconds: 30, ...slowLanes[lane] });
  });
  // Sending looks its queue up once, outside the transaction, which would hang the embedded database.
  for (const lane of lanes) await boss.findJobs(lane, { key: 'none' });

  const workers = new Map<Lane, string>();
  function wake(which: Iterable<Lane>): void {
    for (const lane of which) {
      const worker = workers.get(lane);
      if (worker) boss.notifyWorker(worker);
    }
  }

  async function work<Tools>(
    tools: Tools,
    jobs: QueuedJob<Tools>[],
    schedules: QueuedSchedule<Tools>[],
  ): Promise<void> {
    async function run({ name, centerId, payload }: Envelope): Promise<void> {
      const task = (centerId ? jobs : schedules).find((candidate) => candidate.name === name);
      if (!task) throw new TypeError(`No feature declares the job ${name}`);
      await task.run(tools, centerId ?? '', payload as never);
    }

    for (const lane of lanes) {
      const worker = await boss.work<Envelope>(lane, { pollingIntervalSeconds: 2 }, async (batch) => {
        try {
          for (const { data } of batch) await run(data);
        } catch (err) {
          log.warn({ err, job: batch[0]?.data.name }, 'job failed');
          // The queue stores what is thrown, and the original may quote personal data.
          throw new Error(JSON.stringify(describeError(err))); // oxlint-disable-line preserve-caught-error
        } finally {
          wake([lane]);
        }
      });
      workers.set(lane, worker);
    }

    for (const { name: queue, key } of await boss.getSchedules()) {
      if (!schedules.some(({ name, lane = 'chores' }) => name === key && lane === queue))
        await boss.unschedule(queue, key);
    }
    for (const { name, cron, lane = 'chores' } of schedules) {
      await boss.schedule(lane, cron, { name }, { key: name, missed: 'once', retryLimit: 3 });
    }
  }

  return {
    async add(tx, centerId, { name, lane, delaySeconds }, payload) {
      const db = fromDrizzle(tx as Parameters<typeof fromDrizzle>[0], sql);
      await boss.send(lane, { name, centerId, payload } satisfies Envelope, { db, startAfter: delaySeconds });
    },
    wake,
    work,
    stop: () => boss.stop({ timeout: 10_000 }),
  };
}
