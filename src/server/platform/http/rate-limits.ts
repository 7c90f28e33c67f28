import { eq, lte, sql } from 'drizzle-orm';
import type { Endpoint } from '#contract/endpoint.ts';
import { after, minute, type Clock } from '../clock.ts';
import { only } from '../db/sql.ts';
import { attemptCounters } from '../db/tables.ts';
import { refusal, type Refusal } from '../refusal.ts';
import type { Services } from '../services.ts';
import { hashToken } from '../tokens.ts';

export interface Limit {
  name: string;
  max: number;
  minutes: number;
}

function tooMany({ max, minutes }: Omit<Limit, 'name'>, resetsAt: Date, now: Date): Refusal {
  const seconds = Math.max(1, Math.ceil((resetsAt.getTime() - now.getTime()) / 1000));
  const wait = seconds < 60 ? `${seconds} s` : `${Math.ceil(seconds / 60)} min`;
  return refusal(429, 'rate_limited', {
    fr: `Trop de tentatives : la limite est de ${max} en ${minutes} min. Réessayez dans ${wait}.`,
    en: `Too many attempts: the limit is ${max} in ${minutes} min. Try again in ${wait}.`,
    retryAfterSeconds: seconds,
  });
}

/**
 * Counts an attempt in the database, where every instance sees it, and refuses past the limit.
 * It is counted before it is tried, so that attempts made side by side cannot slip through;
 * call the function it returns to take back one that succeeded.
 */
export async function countAttempt({ database, clock }: Services, limit: Limit, who: string) {
  const now = clock.now();
  const key = hashToken(`${limit.name}\n${who}`);
  const { count, resetsAt } = attemptCounters;
  const counter = await database.inDirectory(async (tx) => {
    const isOver = sql`${lte(resetsAt, now)} or ${count} = 0`;
    const set = {
      count: sql`case when ${isOver} then 1 else ${count} + 1 end`,
      resetsAt: sql`case when ${isOver} then excluded.resets_at else ${resetsAt} end`,
    };
    const first = { key, count: 1, resetsAt: after(now, limit.minutes * minute) };
    return only(
      await tx
        .insert(attemptCounters)
        .values(first)
        .onConflictDoUpdate({ target: attemptCounters.key, set })
        .returning(),
    );
  });
  if (counter.count > limit.max) throw tooMany(limit, counter.resetsAt, now);

  return async function takeBack(): Promise<void> {
    await database.inDirectory(async (tx) => {
      await tx
        .update(attemptCounters)
        .set({ count: sql`greatest(${count} - 1, 0)` })
        .where(eq(attemptCounters.key, key));
    });
  };
}

export async function forgetOldAttempts({ database, clock }: Services): Promise<void> {
  await database.inDirectory(async (tx) => {
    await tx.delete(attemptCounters).where(lte(attemptCounters.resetsAt, clock.now()));
  });
}

function createCounter(clock: Clock, max: number) {
  const limit = { max, minutes: 1 };
  const windows = new Map<string, { count: number; resetsAt: Date }>();

  function windowOf(who: string, now: Date) {
    // Windows are all as long, so the map's order is also the order in which they end.
    for (const [key, { resetsAt }] of windows) {
      if (resetsAt > now && resetsAt <= after(now, minute)) break;
      windows.delete(key);
    }
    const window = windows.get(who) ?? { count: 0, resetsAt: after(now, minute) };
    windows.set(who, window);
    return window;
  }

  return function count(who: string): void {
    const now = clock.now();
    const window = windowOf(who, now);
    window.count += 1;
    if (window.count > limit.max) throw tooMany(limit, window.resetsAt, now);
  };
}

/** One page of the feed asks for up to a hundred pictures. */
const mediaCallsPerCall = 10;

/** The limit on calls a minute. It lives in memory, so that it costs no statement. */
export function createCallCounter({ config, clock }: Services) {
  const ordinary = createCounter(clock, config.RATE_LIMIT);
  const media = createCounter(clock, config.RATE_LIMIT * mediaCallsPerCall);
  return (who: string, { mediaApart }: Endpoint) => (mediaApart ? media : ordinary)(who);
}
