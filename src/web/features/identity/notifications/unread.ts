import { useEffect, useSyncExternalStore } from 'react';
import { ApiError } from '#web/lib/api.ts';
import { createListeners } from '#web/lib/listeners.ts';
import { isStreamUp, openStream, refreshLive, type UnreadCount } from '#web/lib/live.ts';
import { meKey, queryClient } from '#web/lib/queries.ts';
import { useMe } from '#web/lib/session.ts';
import { api } from './api.ts';

/* The pauses between polls, in seconds. The first leaves the stream the time to open. */
const firstPause = 3;
const usualPause = 30;
const longestPause = 120;

const listeners = createListeners();
let latest: UnreadCount | undefined;

export function showUnread(count: UnreadCount): void {
  latest = count;
  listeners.tell();
}

/** Stands in for the stream while that is down. Gives the function that stops it. */
function startPolling(accountId: string, hear: (count: UnreadCount) => void): () => void {
  let failures = 0;
  let isStopped = false;

  /** Gives the seconds to wait before the next. */
  async function poll(): Promise<number> {
    if (document.hidden || isStreamUp()) return firstPause;
    try {
      const count = await api.call('GET /api/notifications/unread-count');
      if (!isStreamUp()) hear(count);
      refreshLive();
      failures = 0;
      return usualPause;
    } catch (error) {
      const pause = Math.min(longestPause, usualPause * 2 ** ++failures);
      if (error instanceof ApiError && error.status === 429)
        return Math.max(pause, error.retryAfterSeconds ?? 0);
      if (!isStreamUp()) showUnread({ accountId, unread: 0 });
      return pause;
    }
  }

  function pollIn(seconds: number): void {
    setTimeout(() => {
      if (!isStopped) void poll().then(pollIn);
    }, seconds * 1000);
  }

  function onPush(): void {
    if (failures === 0) void poll();
  }

  navigator.serviceWorker?.addEventListener('message', onPush);
  pollIn(firstPause);
  return () => {
    isStopped = true;
    navigator.serviceWorker?.removeEventListener('message', onPush);
  };
}

/** For the shell: keeps the unread count, and every query that follows a topic, up to date. */
export function useLiveUpdates(): void {
  const { id } = useMe();
  useEffect(() => {
    function hear(count: UnreadCount): void {
      // Someone else has signed in from another tab: the count is theirs, and so must the page be.
      if (count.accountId === id) showUnread(count);
      else void queryClient.invalidateQueries({ queryKey: meKey });
    }
    const stops = [openStream(hear), startPolling(id, hear)];
    return () => {
      for (const stop of stops) stop();
    };
  }, [id]);
}

export function useUnreadCount(which: 'unread' | 'messages' = 'unread'): number {
  const { id } = useMe();
  return useSyncExternalStore(listeners.subscribe, () =>
    latest?.accountId === id ? (latest[which] ?? 0) : 0,
  );
}
