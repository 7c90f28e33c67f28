import { eq, sql } from 'drizzle-orm';
import { dayAt, type Day } from '#contract/days.ts';
import type { Config } from './config/config.ts';
import type { Tx } from './db/driver.ts';
import { centers } from './db/tables.ts';
import type { Job } from './jobs/job.ts';
import type { Lane } from './jobs/queue.ts';
import type { Services } from './services.ts';

export type Center = typeof centers.$inferSelect;

/** What a command works with: one transaction in one centre, at one moment. It can do no other I/O. */
export interface Scope {
  tx: Tx;
  center: Center;
  config: Config;
  /** The address that a signed-in caller reached the server by. */
  cameBy?: string;
  now: Date;
  /** In the centre's time zone. */
  today: Day;
  /** The job runs only if the transaction commits. */
  enqueue: <Payload>(job: Job<Payload>, payload: Payload) => Promise<void>;
}

/**
 * Opens a transaction in a centre. `enter` finds or makes the centre's row, along with whatever
 * else the same statement can bring; when it finds nothing, `work` does not run.
 */
export async function openScope<Found extends { center: Center }, T>(
  services: Services,
  centerId: string,
  enter: (tx: Tx, now: Date) => Promise<Found | undefined>,
  work: (scope: Scope & Found) => Promise<T>,
): Promise<{ result: T } | undefined> {
  const { database, jobs, clock, config } = services;
  const enqueuedOn = new Set<Lane>();
  const outcome = await database.inCenter(centerId, async (tx) => {
    const now = clock.now();
    const entered = await enter(tx, now);
    if (!entered) return undefined;
    const enqueue: Scope['enqueue'] = (job, payload) => {
      enqueuedOn.add(job.lane);
      return jobs.add(tx, centerId, job, payload);
    };
    return {
      result: await work({
        ...entered,
        tx,
        config,
        now,
        today: dayAt(now, entered.center.timeZone),
        enqueue,
      }),
    };
  });
  jobs.wake(enqueuedOn);
  return outcome;
}

/** Resolves to nothing when the centre no longer exists, as a late job may find. */
export async function inCenter<T>(services: Services, centerId: string, work: (scope: Scope) => Promise<T>) {
  async function enter(tx: Tx) {
    const [center] = await tx.select().from(centers).where(eq(centers.id, centerId));
    return center && { center };
  }
  return (await openScope(services, centerId, enter, work))?.result;
}

/** For schedules. Each centre has its own transaction, and one that fails does not stop the others. */
export async function inEachCenter(services: Services, work: (scope: Scope) => Promise<void>): Promise<void> {
  const all = await services.database.inDirectory((tx) => tx.select({ id: centers.id }).from(centers));
  for (const { id } of all) {
    await inCenter(services, id, work).catch((err: unknown) =>
      services.log.error({ err, centerId: id }, 'scheduled work failed'),
    );
  }
}

/** Lets `read` see the directory from within a centre's transaction. */
export async function withDirectory<T>(tx: Tx, read: () => Promise<T>): Promise<T> {
  await tx.execute(sql`set local frimousse.directory = 'on'`);
  const result = await read();
  await tx.execute(sql`set local frimousse.directory = ''`);
  return result;
}

/** Moves the transaction to another centre for the time of `work`, for a change that must reach both or neither. */
export async function asCenter<T>(
  { tx, center }: Scope,
  centerId: string,
  work: () => Promise<T>,
): Promise<T> {
  const enter = (id: string) => tx.execute(sql`select set_config('frimousse.center', ${id}, true)`);
  await enter(centerId);
  const result = await work();
  await enter(center.id);
  return result;
}

/** The scope of a centre that `asCenter` has moved to. A job would be the first centre's, so it takes none. */
export function scopeOf(scope: Scope, center: Center): Scope {
  const { tx, config, now } = scope;
  const enqueue = () => Promise.reject(new TypeError('No job can be enqueued for another centre'));
  return { tx, config, now, center, enqueue, today: dayAt(now, center.timeZone) };
}
