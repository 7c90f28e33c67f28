import { useSyncExternalStore } from 'react';
import { ApiError } from '#web/lib/api.ts';
import { createListeners } from '#web/lib/listeners.ts';
import { meKey, queryClient } from '#web/lib/queries.ts';
import { useMe } from '#web/lib/session.ts';
import { recall, remember } from '#web/lib/storage.ts';
import { api } from '../api.ts';
import {
  afterCount,
  afterFailure,
  afterHeartbeat,
  afterLeaving,
  shouldAsk,
  unasked,
  type Occasion,
  type Polling,
} from './schedule.ts';

const tab = String(Math.random());
const heartbeat = 5000;

/** Runs the schedule for one account. Its tabs meet in local storage, under a key of its own. */
function createCounter(accountId: string) {
  const key = `unread:${accountId}`;
  const listeners = createListeners();
  let state = unasked;
  let isAsking = false;
  let stop: (() => void) | undefined;

  function update(change: (current: Polling) => Polling): void {
    state = change(state);
    remember(key, JSON.stringify(state));
    listeners.tell();
  }

  function adoptShared(): void {
    try {
      state = { ...state, ...(JSON.parse(recall(key) ?? '{}') as Partial<Polling>) };
    } catch {
      // The next update overwrites what cannot be read.
    }
    listeners.tell();
  }

  const publish = (unread: number) => update((current) => afterCount(current, unread, Date.now()));

  async function ask(): Promise<void> {
    const { countedAt } = state;
    isAsking = true;
    update((current) => ({ ...current, askedAt: Date.now() }));
    try {
      const answer = await api.call('GET /api/notifications/unread-count');
      // Someone else has signed in from another tab: the count is theirs, and so must the page be.
      if (answer.accountId !== accountId) void queryClient.invalidateQueries({ queryKey: meKey });
      // A count that came meanwhile, such as after marking all as read, is the newer.
      else if (state.countedAt === countedAt) publish(answer.unread);
    } catch (error) {
      update((current) => afterFailure(current, error instanceof ApiError ? error : {}, Date.now()));
    }
    isAsking = false;
  }

  const leave = () => state.leader === tab && update((current) => afterLeaving(current, tab));

  /** A tab out of sight asks nothing, and leaves the lead to one in view. */
  function consider(occasion: Occasion): void {
    adoptShared();
    if (document.hidden) return void leave();
    const next = afterHeartbeat(state, tab, Date.now());
    if (next !== state) update(() => next);
    if (!isAsking && shouldAsk(state, tab, Date.now(), occasion)) void ask();
  }

  function start(): () => void {
    const listening = new AbortController();
    const { signal } = listening;
    const timer = setInterval(() => consider('timer'), heartbeat);
    navigator.serviceWorker?.addEventListener('message', () => consider('news'), { signal });
    addEventListener('storage', adoptShared, { signal });
    addEventListener('pagehide', leave, { signal });
    document.addEventListener('visibilitychange', () => consider('arrival'), { signal });
    consider('arrival');
    return () => {
      listening.abort();
      clearInterval(timer);
      leave();
    };
  }

  function subscribe(listener: () => void): () => void {
    const unsubscribe = listeners.subscribe(listener);
    if (listeners.count() === 1) stop = start();
    return () => {
      unsubscribe();
      if (listeners.count() === 0) stop?.();
    };
  }

  return { subscribe, publish, unread: () => state.unread };
}

const counters: Record<string, ReturnType<typeof createCounter>> = {};
const counterOf = (accountId: string) => (counters[accountId] ??= createCounter(accountId));

/** For a page that has learnt the count by itself: every tab shows it, and the next poll waits. */
export function publishUnread(accountId: string, unread: number): void {
  counterOf(accountId).publish(unread);
}

/** Polling lasts while a component shows the count. */
export function useUnreadCount(): number {
  const { subscribe, unread } = counterOf(useMe().id);
  return useSyncExternalStore(subscribe, unread);
}
