import rateLimit, { normalizeIP } from '@fastify/rate-limit';
import { eq, lte, sql } from 'drizzle-orm';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import type { Endpoint } from '#contract/endpoint.ts';
import { after, minute } from '../clock.ts';
import type { Tx } from '../db/driver.ts';
import { only } from '../db/sql.ts';
import { attemptCounters } from '../db/tables.ts';
import { refusal, type Refusal } from '../refusal.ts';
import type { Services } from '../services.ts';
import { hashToken } from '../tokens.ts';

export const sessionCookie = 'frimousse_session';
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
 * call the function it returns to take back one that succeeded, in the write's transaction if there is one.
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

  return async function takeBack(tx?: Tx): Promise<void> {
    const uncount = async (open: Tx) =>
      open
        .update(attemptCounters)
        .set({ count: sql`greatest(${count} - 1, 0)` })
        .where(eq(attemptCounters.key, key));
    await (tx ? uncount(tx) : database.inDirectory(uncount));
  };
}

export async function forgetOldAttempts({ database, clock }: Services): Promise<void> {
  await database.inDirectory(async (tx) => {
    await tx.delete(attemptCounters).where(lte(attemptCounters.resetsAt, clock.now()));
  });
}

/** The cookies that this instance has lately seen to be real, least recent first. */
const signIns = new Set<string>();
const signInsRemembered = 50_000;

export function noteSignIn(token: string): void {
  signIns.delete(token);
  signIns.add(token);
  for (const oldest of signIns) {
    if (signIns.size <= signInsRemembered) break;
    signIns.delete(oldest);
  }
}

/** One page of the feed asks for up to a hundred pictures. */
const mediaCallsPerCall = 10;

/**
 * The limit on calls a minute. It lives in memory, so that it costs no statement. A cookie has an allowance of
 * its own once it is verified: until then, anyone could make up a new one for each call.
 */
export async function createCallCounter(app: FastifyInstance, { config, clock }: Services) {
  await app.register(rateLimit, { global: false, timeWindow: minute, cache: signInsRemembered });
  const byAddress = ({ ip }: FastifyRequest) => normalizeIP(ip, 64);
  function bySignIn(request: FastifyRequest): string {
    const token = request.cookies[sessionCookie];
    return token && signIns.has(token) ? token : byAddress(request);
  }
  const counters = {
    public: app.createRateLimit({ max: config.RATE_LIMIT, keyGenerator: byAddress }),
    ordinary: app.createRateLimit({ max: config.RATE_LIMIT, keyGenerator: bySignIn }),
    media: app.createRateLimit({ max: config.RATE_LIMIT * mediaCallsPerCall, keyGenerator: bySignIn }),
  };
  return async (
    request: FastifyRequest,
    { endpoint, isPublic }: { endpoint: Endpoint; isPublic: boolean },
  ) => {
    const signedInCounter = endpoint.mediaApart ? counters.media : counters.ordinary;
    const limit = await (isPublic ? counters.public : signedInCounter)(request);
    const now = clock.now();
    if (!limit.isAllowed && limit.isExceeded)
      throw tooMany({ max: limit.max, minutes: 1 }, after(now, limit.ttl), now);
  };
}
