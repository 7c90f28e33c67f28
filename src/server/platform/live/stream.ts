import { PassThrough } from 'node:stream';
import { sql } from 'drizzle-orm';
import { heartbeatSeconds } from '#contract/live.ts';
import { staff } from '#server/access/policy.ts';
import { readsChild } from '#server/access/rules.ts';
import { resumeSession } from '#server/access/session.ts';
import type { Tx } from '../db/driver.ts';
import { rowsOf } from '../db/sql.ts';
import type { Exchange } from '../http/exchange.ts';
import type { FileAnswer } from '../http/file-answer.ts';
import { refusal, signedOut } from '../refusal.ts';
import { openScope } from '../scope.ts';
import type { Services } from '../services.ts';
import { readToken } from '../tokens.ts';

type Session = NonNullable<ReturnType<typeof readToken>>;

/** Staff hear of the whole centre, whose headcount they see. A guardian hears of their own children. */
type Reach = 'everything' | Set<string>;

const maxStreams = 10;

const tooManyStreams = () =>
  refusal(429, 'too_many_streams', {
    fr: `Cette connexion suit déjà les changements dans ${maxStreams} onglets. Fermez-en un.`,
    en: `This sign-in already follows changes in ${maxStreams} tabs. Close one.`,
    retryAfterSeconds: 60,
  });

/** What a sign-in may hear of at this moment. Nothing, once it has ended. */
async function reachOf(services: Services, session: Session): Promise<Reach | undefined> {
  const enter = (tx: Tx, now: Date) => resumeSession(tx, session.hash, now);
  const outcome = await openScope(services, session.centerId, enter, async (scope): Promise<Reach> => {
    if (staff.admits(scope.actor)) return 'everything';
    const caller = { ...scope, language: scope.actor.language };
    const rows = await rowsOf<{ id: string }>(
      scope.tx,
      sql`select id from children child where ${readsChild.where(caller, sql`child.id`)}`,
    );
    return new Set(rows.map(({ id }) => id));
  });
  return outcome?.result;
}

/**
 * Server-sent events that say only "read again". Rights are checked before each one, so a sign-in or a
 * guardian that is revoked does not even learn when things happen.
 */
export async function streamChanges(exchange: Exchange, seconds: number): Promise<FileAnswer> {
  const { services, reply, sessionToken = '' } = exchange;
  const session = readToken(sessionToken);
  let known = session && (await reachOf(services, session));
  if (!session || !known) throw signedOut();
  if (services.live.countOf(session.centerId, session.hash) >= maxStreams) throw tooManyStreams();

  const content = new PassThrough();
  const send = (event: string) => content.writable && content.write(`event: ${event}\ndata:\n\n`);
  const unchecked = new Set<string>();
  let checking = Promise.resolve();

  const concerns = (subject: string) => known === 'everything' || known?.has(subject);
  const check = async (): Promise<void> => {
    const subjects = [...unchecked];
    unchecked.clear();
    if (subjects.length === 0 || !content.writable) return;
    known = await reachOf(services, session).catch(() => undefined);
    if (!known) stop();
    else if (subjects.some(concerns)) send('change');
  };

  function hear(subjects: ReadonlySet<string>): void {
    // A family is not looked up for each nappy of the other children.
    for (const subject of subjects) if (concerns(subject)) unchecked.add(subject);
    checking = checking.then(check);
  }

  function stop(): void {
    clearInterval(heartbeat);
    clearTimeout(deadline);
    leave?.();
    content.end();
  }

  const heartbeat = setInterval(send, heartbeatSeconds * 1000, 'heartbeat');
  const deadline = setTimeout(stop, seconds * 1000);
  const leave = services.live.join(session.centerId, {
    sessionHash: session.hash,
    hear,
    end: () => checking.then(stop),
  });
  content.once('close', stop);
  send('ready');
  if (!leave) stop();

  // A check may prolong the sign-in when no header can follow, so the cookie is prolonged now.
  exchange.keepSession(sessionToken);
  // The first asks a proxy not to hold events back. The second lets a stopping server drop the socket.
  reply.header('x-accel-buffering', 'no').header('connection', 'close');
  return { name: 'events', content, inline: true };
}
