import type { IncomingHttpHeaders } from 'node:http';
import type { Answer, Endpoint, Input } from '#contract/endpoint.ts';
import type { Caller } from '#server/access/actor.ts';
import { hasExpired, subscriptionRequired } from '#server/access/plan.ts';
import type { Policy } from '#server/access/policy.ts';
import { resumeSession, secondFactorRequired } from '#server/access/session.ts';
import { canAudit, recordAudit, type AuditAction } from '../audit/audit.ts';
import type { Tx } from '../db/driver.ts';
import { forbidden, notFound, signedOut } from '../refusal.ts';
import { openScope } from '../scope.ts';
import { readToken } from '../tokens.ts';
import { refuseStaleEdit } from './edits.ts';
import type { Exchange } from './exchange.ts';
import type { FileAnswer } from './file-answer.ts';
import { KeyedWrite } from './idempotency.ts';
import { parseInput } from './input.ts';
import { noteSignIn } from './rate-limits.ts';

export interface Route {
  endpoint: Endpoint;
  isPublic: boolean;
  run: (exchange: Exchange, guards: WriteGuard[]) => Promise<unknown>;
}

type Awaitable<T> = T | Promise<T>;
type Result<E extends Endpoint> = E extends { file: string } ? FileAnswer : Answer<E>;

/**
 * A handler may return a function, which runs after the commit: the place to render or read a file.
 * If it fails, a retry runs the handler again, so that handler does only what can be done twice.
 */
type AfterCommit<T> = (exchange: Exchange) => Awaitable<T>;

/** Runs a short transaction as the caller, once the route's policy has let them through. */
export type AsCaller = <T>(work: (caller: Caller) => Awaitable<T>) => Promise<T>;

interface Admission<E extends Endpoint> {
  allow: Policy<Input<E>>;
  /**
   * Lets a write through in a centre whose trial or subscription has ended: always, or when what it asks
   * only protects someone. Reads always go through.
   */
  evenExpired?: true | ((caller: Caller, input: Input<E>) => Awaitable<boolean>);
  /** Lets through someone who has yet to set up the second factor that their centre requires. */
  evenUnenrolled?: true;
}

interface Handling<E extends Endpoint, Prepared> extends Admission<E> {
  /** What the audit row names, when that is neither the path's `{id}` nor the answer's. */
  subject?: (input: Input<E>) => string;
  /** Slow work that must not hold a transaction open: hashing, an upload, an outside service. */
  prepare?: (input: Input<E>, exchange: Exchange, asCaller: AsCaller) => Promise<Prepared>;
  handle: (
    caller: Caller,
    input: Input<E>,
    prepared: Prepared,
  ) => Awaitable<Result<E> | AfterCommit<Result<E>>>;
}

/** A call whose body is an `editOf` reads its record as the caller would, or calls `refuseStaleEdit` itself. */
type Edited<E extends Endpoint> = 'was' extends keyof Input<E>
  ? { current: ((caller: Caller, input: Input<E>) => Promise<object>) | 'checked in prepare' }
  : { current?: undefined };

/** A write cannot be declared without its audit row. */
type Audited<E extends Endpoint> = E['route'] extends `GET ${string}`
  ? { audit?: AuditAction }
  : { audit: AuditAction };

const isWrite = (endpoint: Endpoint) => !endpoint.route.startsWith('GET ');

async function identify<T>(exchange: Exchange, work: (caller: Caller) => Promise<T>) {
  const token = exchange.sessionToken ?? '';
  const session = readToken(token);
  if (!session) return undefined;
  const { centerId, hash } = session;

  async function enter(tx: Tx, now: Date) {
    const resumed = await resumeSession(tx, hash, now);
    return resumed?.center.isDemo && !exchange.offersDemo ? undefined : resumed;
  }
  return openScope(exchange.services, centerId, enter, ({ isRenewed, ...scope }) => {
    // The cookie stays on its own centre, whichever tab renews it.
    const cookie = exchange.cookieToken ?? token;
    if (isRenewed) exchange.keepSession(cookie);
    exchange.accountLanguage = scope.actor.language;
    noteSignIn(cookie);
    return work({ ...scope, language: exchange.language, cameBy: exchange.cameBy });
  });
}

/** For a public call whose answer depends on who asks. Gives nothing to someone signed out. */
export async function ifSignedIn<T>(exchange: Exchange, work: (caller: Caller) => Promise<T>) {
  const outcome = await identify(exchange, async (caller) =>
    caller.actor.mustEnrol ? undefined : work(caller),
  );
  return outcome?.result;
}

type Guarded<E extends Endpoint, T> = (caller: Caller, input: Input<E>) => Awaitable<T>;

async function guard<E extends Endpoint, T>(
  endpoint: E,
  { allow, evenExpired, evenUnenrolled }: Admission<E>,
  exchange: Exchange,
  work: Guarded<E, T>,
  keyed?: KeyedWrite,
): Promise<T> {
  const needsPlan = evenExpired !== true && isWrite(endpoint);
  const outcome = await identify(exchange, async (caller) => {
    if (caller.actor.mustEnrol && !evenUnenrolled) throw secondFactorRequired();
    await keyed?.hold(caller);
    if (!allow.admits(caller.actor)) throw forbidden();
    const mustPay = needsPlan && hasExpired(caller);
    if (mustPay && !evenExpired) throw subscriptionRequired(caller.actor);
    const input = parseInput(endpoint, exchange.request);
    if (allow.reaches && !(await allow.reaches(caller, input))) throw notFound();
    if (mustPay && typeof evenExpired === 'function' && !(await evenExpired(caller, input)))
      throw subscriptionRequired(caller.actor);
    return work(caller, input);
  });
  if (!outcome) throw signedOut();
  return outcome.result;
}

function idOf(value: unknown): string | undefined {
  const id = (value as { id?: unknown } | null | undefined)?.id;
  return typeof id === 'string' ? id : undefined;
}

/**
 * A call for signed-in people. In one transaction: who is it (401), has its `Idempotency-Key` an answer
 * already, may their role call this (403), may their centre still write (402), is the input valid (400), is
 * the record theirs to see (404) and still as they read it (409), then the handler and the audit row.
 */
export function route<E extends Endpoint, Prepared = undefined>(
  endpoint: E,
  { audit, subject, prepare, current, handle, ...admission }: Handling<E, Prepared> & Audited<E> & Edited<E>,
): Route {
  async function perform(caller: Caller, input: Input<E>, prepared: Prepared): Promise<unknown> {
    const { was, ...changes } = input as Input<E> & { was?: object };
    if (typeof current === 'function')
      await refuseStaleEdit(caller, endpoint, was, () => current(caller, input));
    const answer = await handle(caller, changes as Input<E>, prepared);
    if (audit && (isWrite(endpoint) || (await canAudit(caller)))) {
      const event = {
        action: audit,
        accountId: caller.actor.accountId,
        subjectId: subject?.(input) ?? idOf(input) ?? idOf(answer),
      };
      await recordAudit(caller, event);
    }
    return answer;
  }

  async function answerTo(exchange: Exchange, guards: WriteGuard[], keyed?: KeyedWrite): Promise<unknown> {
    const guarded = <T>(work: Guarded<E, T>) => guard(endpoint, admission, exchange, work, keyed);
    const asCaller: AsCaller = guarded;
    const prepared = await prepare?.(await guarded((_, input) => input), exchange, asCaller);
    const result = await guarded(async (caller, input) => {
      let write = () => perform(caller, input, prepared as Prepared);
      for (const around of isWrite(endpoint) ? guards : []) {
        const inner = write;
        write = () => around(caller, exchange.request.headers, inner);
      }
      const answer = await write();
      if (typeof answer !== 'function') await keyed?.keep(answer, caller.tx);
      return answer;
    });
    if (typeof result !== 'function') return result;
    const answer = await (result as AfterCommit<unknown>)(exchange);
    await keyed?.keep(answer);
    return answer;
  }

  async function run(exchange: Exchange, guards: WriteGuard[]): Promise<unknown> {
    const keyed = KeyedWrite.of(endpoint, exchange);
    return keyed ? keyed.once(() => answerTo(exchange, guards, keyed)) : answerTo(exchange, guards);
  }

  return { endpoint, isPublic: false, run };
}

/**
 * A signed-in call that only moves bytes, such as one chunk of an upload. It is checked like any other,
 * then runs outside the transaction. It changes no record, so it leaves no audit row.
 */
export function transferRoute<E extends Endpoint>(
  endpoint: E,
  {
    allow,
    handle,
  }: {
    allow: Policy<Input<E>>;
    handle: (caller: Caller, input: Input<E>) => Promise<AfterCommit<Result<E>>>;
  },
): Route {
  async function run(exchange: Exchange): Promise<unknown> {
    const transfer = await guard(endpoint, { allow }, exchange, handle);
    return transfer(exchange);
  }
  return { endpoint, isPublic: false, run };
}

/** Whether a call that needs no sign-in exists for this request. If not: 404. */
type PublicPolicy = (exchange: Exchange) => boolean;
export const anyone: PublicPolicy = () => true;

/** A call that needs no sign-in. Its handler opens its own transactions and records its own audit rows. */
export function publicRoute<E extends Endpoint>(
  endpoint: E,
  {
    allow,
    handle,
  }: { allow: PublicPolicy; handle: (exchange: Exchange, input: Input<E>) => Awaitable<Result<E>> },
): Route {
  async function run(exchange: Exchange): Promise<unknown> {
    if (!allow(exchange)) throw notFound();
    return handle(exchange, parseInput(endpoint, exchange.request));
  }
  return { endpoint, isPublic: true, run };
}

/** Runs around the handler of every signed-in write, in its transaction. It may run it again after a rollback. */
export type WriteGuard = (
  caller: Caller,
  headers: IncomingHttpHeaders,
  write: () => Promise<unknown>,
) => Promise<unknown>;
