import { inShownCenter } from './center.ts';
import type { Query } from '@tanstack/react-query';
import type { Answer } from '#contract/endpoint.ts';
import type { getUnreadCount } from '#contract/features/identity/notifications/endpoints.ts';
import { heartbeatSeconds, type Change, type Topic } from '#contract/live.ts';
import { createListeners } from './listeners.ts';
import { meKey, queryClient } from './queries.ts';

export type UnreadCount = Answer<typeof getUnreadCount>;

const longestSilence = heartbeatSeconds * 2500;
const longestPause = 15_000;

let onUnread: ((count: UnreadCount) => void) | undefined;
let isReady = false;
let source: EventSource | undefined;
let timer: number | undefined;
let failures = 0;

const changeListeners = createListeners<Change[]>();

/** For a screen that patches its answer instead of reading all of it again. Gives the function that stops it. */
export const onChanges = changeListeners.subscribe;

export const isStreamUp = () => isReady;

/** A query's `meta`: it is read again when one of these topics changes, but for a named child under its `knowsOfOwn`. */
export const follows = (...topics: Topic[]) => ({ topics });

/** Reads again the queries that follow these changes or, without any, all that follow something. */
export function refreshLive(changes?: Change[]): void {
  function isTouched({ meta, queryKey }: Query): boolean {
    // Pages take today's date from the user, and a screen may stay open overnight.
    if (queryKey[0] === meKey[0])
      return !changes && Date.now() - (queryClient.getQueryState(meKey)?.dataUpdatedAt ?? 0) > longestSilence;
    const topics = meta?.topics as Topic[] | undefined;
    const isNews = ({ topic, childId }: Change) =>
      topics?.includes(topic) && !(childId && meta?.knowsOfOwn === topic);
    return topics !== undefined && (changes?.some(isNews) ?? true);
  }
  void queryClient.invalidateQueries({ predicate: isTouched });
}

function connectIn(delay: number): void {
  clearTimeout(timer);
  timer = window.setTimeout(connect, delay);
}

/** A hidden tab holds no stream: browsers allow six connections to a site, and phones have batteries. */
function connect(): void {
  clearTimeout(timer);
  source?.close();
  source = undefined;
  isReady = false;
  if (!onUnread || document.hidden) return;

  const stream = (source = new EventSource(inShownCenter('/api/live')));
  connectIn(longestSilence);
  function on(name: string, handle: (data: string) => void): void {
    stream.addEventListener(name, ({ data }: MessageEvent<string>) => {
      failures = 0;
      isReady = true;
      connectIn(longestSilence);
      handle(data);
    });
  }

  // Whatever happened before the stream was ready went unheard.
  on('ready', () => refreshLive());
  on('heartbeat', () => {});
  on('unread', (data) => onUnread?.(JSON.parse(data) as UnreadCount));
  on('change', (data) => {
    const changes = JSON.parse(data) as Change[];
    refreshLive(changes);
    changeListeners.tell(changes);
  });
  stream.addEventListener('error', () => {
    // Closed means refused. Asking who the user is makes the shell find out whether the sign-in has ended.
    if (stream.readyState === EventSource.CLOSED) void queryClient.invalidateQueries({ queryKey: meKey });
    isReady = false;
    stream.close();
    connectIn(Math.min(longestPause, 500 * 2 ** failures++) * (0.5 + Math.random()));
  });
}

addEventListener('online', connect);
document.addEventListener('visibilitychange', connect);

/** Holds a stream until the function that it gives is called. */
export function openStream(listener: (count: UnreadCount) => void): () => void {
  onUnread = listener;
  connect();
  return () => {
    onUnread = undefined;
    connect();
  };
}
