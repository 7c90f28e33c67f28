import { PassThrough } from 'node:stream';
import { heartbeatSeconds } from '#contract/live.ts';
import type { Caller } from '#server/access/actor.ts';
import { resumeSession } from '#server/access/session.ts';
import type { Tx } from '../db/driver.ts';
import type { Exchange } from '../http/exchange.ts';
import type { FileAnswer } from '../http/file-answer.ts';
import { refusal, signedOut } from '../refusal.ts';
import { openScope } from '../scope.ts';
import type { Services } from '../services.ts';
import { readToken } from '../tokens.ts';
import { asHeard, mayConcern, reachOf } from './audience.ts';
import type { News } from './news.ts';

type Session = NonNullable<ReturnType<typeof readToken>>;

const maxStreams = 10;

const tooManyStreams = () =>
  refusal(429, 'too_many_streams', {
    fr: `Cette connexion suit déjà les changements dans ${maxStreams} onglets. Fermez-en un.`,
    en: `This sign-in already follows changes in ${maxStreams} tabs. Close one.`,
    retryAfterSeconds: 60,
  });

/** Gives nothing once the sign-in has ended. */
async function asCaller<T>(services: Services, session: Session, work: (caller: Caller) => Promise<T>) {
  const enter = (tx: Tx, now: Date) => resumeSession(tx, session.hash, now);
  const outcome = await openScope(services, session.centerId, enter, (scope) =>
    work({ ...scope, language: scope.actor.language }),
  );
  return outcome?.result;
}

/**
 * Server-sent events that say what to read again, and carry the count of unread notifications. Rights are checked
 * before each one, so a sign-in or a guardian that is revoked does not even learn when things happen.
 */
export async function streamChanges(
  exchange: Exchange,
  seconds: number,
  countUnread: (caller: Caller) => Promise<object>,
): Promise<FileAnswer> {
  const { services, reply, sessionToken = '' } = exchange;
  const session = readToken(sessionToken);
  const known = session && (await asCaller(services, session, reachOf));
  if (!session || !known) throw signedOut();
  if (services.live.countOf(session.centerId, session.hash) >= maxStreams) throw tooManyStreams();

  const content = new PassThrough();
  const send = (event: string, data?: object) =>
    content.writable && content.write(`event: ${event}\ndata:${data ? JSON.stringify(data) : ''}\n\n`);
  const unchecked: News[] = [];
  let reach = known;
  let checking = Promise.resolve();

  const check = async (): Promise<void> => {
    const news = unchecked.splice(0);
    if (news.length === 0 || !content.writable) return;
    const hasNotifications = news.some(({ audience }) => audience === 'account');
    const found = await asCaller(services, session, async (caller) => ({
      reach: await reachOf(caller),
      unread: hasNotifications && (await countUnread(caller)),
    })).catch(() => undefined);
    if (!found) return stop();

    reach = found.reach;
    const heard = news.flatMap((it) => asHeard(reach, it));
    const changes = new Map(heard.map((change) => [`${change.topic} ${change.childId}`, change]));
    if (changes.size > 0) send('change', [...changes.values()]);
    if (found.unread) send('unread', found.unread);
  };

  function hear(news: readonly News[]): void {
    unchecked.push(...news.filter((it) => mayConcern(reach, it)));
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
  hear([{ audience: 'account', accountId: reach.accountId }]);
  if (!leave) stop();

  // A later check may prolong the sign-in after the headers have left, so the cookie is prolonged now.
  exchange.keepSession(exchange.cookieToken ?? sessionToken);
  // The first asks a proxy not to hold events back. The second lets a stopping server drop the socket.
  reply.header('x-accel-buffering', 'no').header('connection', 'close');
  return { name: 'events', content, inline: true };
}
