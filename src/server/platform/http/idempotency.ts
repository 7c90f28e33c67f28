import { createCipheriv, createDecipheriv, createHmac, randomBytes } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { and, eq, isNull, lt } from 'drizzle-orm';
import type { Endpoint } from '#contract/endpoint.ts';
import type { Caller } from '#server/access/actor.ts';
import { after, day, minute } from '../clock.ts';
import type { Tx } from '../db/driver.ts';
import { invalid, refusal } from '../refusal.ts';
import type { Scope } from '../scope.ts';
import { answerJson } from './answer-json.ts';
import type { Exchange } from './exchange.ts';
import { refuseUnstorable } from './input.ts';
import { keyedWrites } from './tables.ts';

/** Keys are kept as long as a device may hold an entry that it could not send. */
const keptFor = 7 * day;
/** A write that has not ended by then went down with its server, and its repeat takes over. */
const longestWrite = 2 * minute;
const wait = { milliseconds: 100, times: 300 };

const badKey = {
  fr: 'Cet en-tête compte de 1 à 255 caractères.',
  en: 'This header has 1 to 255 characters.',
};

const keyReused = () =>
  refusal(409, 'idempotency_key_reused', {
    fr: 'Cette clé Idempotency-Key a déjà servi pour une autre requête.',
    en: 'This Idempotency-Key has already been used for another request.',
  });

const stillRunning = () =>
  refusal(503, 'still_running', {
    fr: 'Le premier envoi est toujours en cours. Réessayez dans un instant.',
    en: 'The first attempt is still under way. Try again shortly.',
    retryAfterSeconds: 5,
  });

/** Ends the transaction of a request whose key is known. `json` is null until the first has its answer. */
class Repeat extends Error {
  readonly json: string | null;

  constructor(json: string | null) {
    super('repeat');
    this.json = json;
  }
}

const hmac = (secret: string, text: string) => createHmac('sha256', secret).update(text).digest();

function seal(secret: string, text: string): string {
  const nonce = randomBytes(12);
  const cipher = createCipheriv('aes-256-gcm', hmac(secret, 'answer'), nonce);
  const sealed = Buffer.concat([cipher.update(text), cipher.final()]);
  return Buffer.concat([nonce, cipher.getAuthTag(), sealed]).toString('base64');
}

function unseal(secret: string, stored: string): string {
  const bytes = Buffer.from(stored, 'base64');
  const cipher = createDecipheriv('aes-256-gcm', hmac(secret, 'answer'), bytes.subarray(0, 12));
  cipher.setAuthTag(bytes.subarray(12, 28));
  return Buffer.concat([cipher.update(bytes.subarray(28)), cipher.final()]).toString();
}

/**
 * Gives the same text whatever the order of the fields. A key may be easy to guess, so passwords are first hashed
 * with the session's token.
 */
function describeRequest({ request: { method, url, body }, sessionToken = '' }: Exchange): string {
  refuseUnstorable(body);
  return JSON.stringify([method, url, body ?? {}], (name, value: unknown) => {
    if (/password|^code$/i.test(name) && typeof value === 'string' && value)
      return hmac(sessionToken, value).toString('hex');
    if (typeof value !== 'object' || value === null || Array.isArray(value)) return value;
    return Object.fromEntries(Object.entries(value).toSorted(([a], [b]) => (a < b ? -1 : 1)));
  });
}

/** Whether a signed-in call honours the header. Files, sent or answered, are not kept. */
export function takesKey({ route, file, upload, bytes, body }: Endpoint): boolean {
  return !route.startsWith('GET ') && !file && !bytes && (!upload || body !== undefined);
}

/** One request that carries an `Idempotency-Key`. */
export class KeyedWrite {
  readonly #endpoint: Endpoint;
  readonly #exchange: Exchange;
  readonly #key: string;
  #held: { centerId: string; id: string; secret: string; startedAt: Date } | undefined;

  private constructor(endpoint: Endpoint, exchange: Exchange, key: string) {
    this.#endpoint = endpoint;
    this.#exchange = exchange;
    this.#key = key;
  }

  static of(endpoint: Endpoint, exchange: Exchange): KeyedWrite | undefined {
    const { 'idempotency-key': key, 'content-type': type = '' } = exchange.request.headers;
    if (typeof key !== 'string' || !takesKey(endpoint) || /^multipart\//i.test(type)) return undefined;
    if (key.length === 0 || key.length > 255) throw invalid({ 'Idempotency-Key': badKey });
    return new KeyedWrite(endpoint, exchange, key);
  }

  /** Runs `write`, unless the key has an answer. While another request holds the key, waits for that one. */
  async once(write: () => Promise<unknown>): Promise<unknown> {
    for (let tries = 0; tries < wait.times; tries++) {
      try {
        return await write();
      } catch (error) {
        if (!(error instanceof Repeat)) {
          await this.#release().catch(() => {});
          throw error;
        }
        if (error.json !== null) return JSON.parse(error.json);
      }
      await sleep(wait.milliseconds);
    }
    throw stillRunning();
  }

  /**
   * Starts each transaction of the write. It comes before the policy, since the first try may have deleted
   * the very record that the policy looks for.
   */
  async hold({ tx, center, actor, now }: Caller): Promise<void> {
    const secret = `${actor.accountId} ${this.#key}`;
    const id = hmac(secret, 'id').toString('base64url');
    const request = hmac(secret, describeRequest(this.#exchange)).toString('base64url');
    const startedAt = this.#held?.startedAt ?? now;

    // The insert waits for a transaction that holds the same key, on any instance.
    const claimed = await tx
      .insert(keyedWrites)
      .values({ id, request, startedAt })
      .onConflictDoNothing()
      .returning({ id: keyedWrites.id });
    if (claimed.length === 0) {
      const [first] = await tx.select().from(keyedWrites).where(eq(keyedWrites.id, id)).for('update');
      if (!first) throw new Repeat(null);
      if (first.request !== request) throw keyReused();
      if (first.answer !== null) throw new Repeat(unseal(secret, first.answer));
      const isOurs = first.startedAt.getTime() === this.#held?.startedAt.getTime();
      if (!isOurs && now < after(first.startedAt, longestWrite)) throw new Repeat(null);
      if (!isOurs) await tx.update(keyedWrites).set({ startedAt }).where(eq(keyedWrites.id, id));
    }
    this.#held = { centerId: center.id, id, secret, startedAt };
  }

  /** Give the write's own transaction, so that both commit or neither. Without it, one is opened. */
  async keep(result: unknown, tx?: Tx): Promise<void> {
    if (!this.#held) return;
    const { centerId, id, secret } = this.#held;
    const { reply, services } = this.#exchange;
    const schema = this.#endpoint.answer;
    const answer = seal(secret, schema ? answerJson(reply, schema, result) : 'null');
    const store = async (open: Tx) => open.update(keyedWrites).set({ answer }).where(eq(keyedWrites.id, id));
    await (tx ? store(tx) : services.database.inCenter(centerId, store));
  }

  /** A refused write changed nothing, so its key is free again. */
  async #release(): Promise<void> {
    if (!this.#held) return;
    const { centerId, id, startedAt } = this.#held;
    const isOurs = and(
      eq(keyedWrites.id, id),
      eq(keyedWrites.startedAt, startedAt),
      isNull(keyedWrites.answer),
    );
    await this.#exchange.services.database.inCenter(centerId, async (tx) =>
      tx.delete(keyedWrites).where(isOurs),
    );
  }
}

export async function forgetOldKeys({ tx, now }: Scope): Promise<void> {
  await tx.delete(keyedWrites).where(lt(keyedWrites.startedAt, after(now, -keptFor)));
}
