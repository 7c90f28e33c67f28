import { useEffect } from 'react';
import { heartbeatSeconds } from '#contract/live.ts';
import { refresh } from './queries.ts';

const longestSilence = heartbeatSeconds * 2500;
const longestPause = 15_000;

let users = 0;
let source: EventSource | undefined;
let timer: number | undefined;
let failures = 0;

function connectIn(delay: number): void {
  clearTimeout(timer);
  timer = window.setTimeout(connect, delay);
}

/** A hidden tab holds no stream: browsers allow six connections to a site, and phones have batteries. */
function connect(): void {
  clearTimeout(timer);
  source?.close();
  source = undefined;
  if (users === 0 || document.hidden) return;

  const stream = (source = new EventSource('/api/live'));
  connectIn(longestSilence);
  // Whatever happened before the stream was ready went unheard, so that is a change too.
  for (const event of ['ready', 'change', 'heartbeat']) {
    stream.addEventListener(event, () => {
      failures = 0;
      connectIn(longestSilence);
      if (event !== 'heartbeat') void refresh();
    });
  }
  stream.addEventListener('error', () => {
    // Closed means refused. Reading again is how the shell finds out that the sign-in has ended.
    if (stream.readyState === EventSource.CLOSED) void refresh();
    stream.close();
    connectIn(Math.min(longestPause, 500 * 2 ** failures++) * (0.5 + Math.random()));
  });
}

addEventListener('online', connect);
document.addEventListener('visibilitychange', connect);

/** While it is mounted, what is on screen is read again whenever the server says that something changed. */
export function useLiveUpdates(): void {
  useEffect(() => {
    if (++users === 1) connect();
    return () => {
      if (--users === 0) connect();
    };
  }, []);
}
