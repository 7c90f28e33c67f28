import { useQuery } from '@tanstack/react-query';
import { useEffect, useState } from 'react';
import { timeAt } from '#contract/clock-time.ts';
import { dayAt, type Day } from '#contract/days.ts';
import type * as today from '#contract/features/care/attendance/board-endpoints.ts';
import type { Topic } from '#contract/live.ts';
import { client } from '#web/lib/api.ts';
import { clockSkew, now, setClockSkew } from '#web/lib/clock.ts';
import { keep, kept, type KeptBoard } from '#web/lib/kept.ts';
import { follows, onChanges } from '#web/lib/live.ts';
import { discard, useOutbox } from '#web/lib/outbox.ts';
import { queryClient } from '#web/lib/queries.ts';
import { useMe } from '#web/lib/session.ts';
import { rosterOf } from './roster.ts';

const api = client<typeof today>();
const request = api.query('GET /api/today');

/** Beyond this, the device's clock is wrong rather than the network slow. */
const toleratedSkew = 60_000;

const childTopics: Topic[] = ['attendance', 'log', 'absences', 'safety'];

function keptFor(accountId: string): KeptBoard | undefined {
  const board = kept('board');
  if (board?.ownerId !== accountId) return undefined;
  setClockSkew(board.skew);
  return board;
}

/** The server's answer, with what this device has done since it asked. */
function useRoster(board: (today.Board & { askedAt: number }) | undefined, date: Day) {
  const { name, center } = useMe();
  const { parcels } = useOutbox();

  if (!board) return [];
  const unseen = parcels.filter(({ refusal, savedAt = Infinity }) => !refusal && savedAt >= board.askedAt);
  const time = date === dayAt(now(), center.timeZone) ? timeAt(now(), center.timeZone) : '';
  return rosterOf(board, unseen, { date, time }, { authorName: name, timeZone: center.timeZone });
}

/** Gives false when the whole board must be read instead. */
async function patchChild(childId: string): Promise<boolean> {
  const before = queryClient.getQueryState<KeptBoard>(request.queryKey);
  if (before?.status !== 'success' || before.fetchStatus !== 'idle') return false;
  const part = await api.call('GET /api/today', { childId });
  const board = before.data;
  // Another answer has come meanwhile, and nothing says which is the newer.
  if (!board || queryClient.getQueryData(request.queryKey) !== board) return false;
  const [child] = part.children;
  if (!child || part.date !== board.date || board.children.every(({ id }) => id !== childId)) return false;

  const isOthers = (record: { childId: string }) => record.childId !== childId;
  const patched = {
    ...board,
    children: board.children.map((it) => (it.id === childId ? child : it)),
    events: [...board.events.filter(isOthers), ...part.events],
    entries: [...board.entries.filter(isOthers), ...part.entries],
  };
  queryClient.setQueryData(request.queryKey, patched);
  keep('board', patched);
  return true;
}

/** One child's change is fetched alone. Several at once, such as a table's lunch, take one whole read. */
function followChildren(): () => void {
  return onChanges((changes) => {
    const ids = changes.flatMap(({ topic, childId }) =>
      childId && childTopics.includes(topic) ? [childId] : [],
    );
    const [first, second] = new Set(ids);
    if (!first) return;
    const patching = second ? Promise.resolve(false) : patchChild(first).catch(() => false);
    void patching.then((isDone) =>
      isDone ? undefined : queryClient.invalidateQueries({ queryKey: request.queryKey }),
    );
  });
}

/** Unlike today's board, an earlier day's is not kept on the device. */
export function useEarlierBoard(date: Day) {
  const { queryKey, queryFn } = api.query('GET /api/today', { date });
  const query = useQuery({
    queryKey,
    // Saved entries soon leave the outbox, and an older answer would then lack them.
    gcTime: 0,
    meta: follows('children', 'planning', ...childTopics),
    queryFn: async (context) => ({ askedAt: Date.now(), ...(await queryFn(context)) }),
  });
  return { query, children: useRoster(query.data, date) };
}

export function useBoard() {
  const { id, center } = useMe();
  const query = useQuery({
    queryKey: request.queryKey,
    initialData: () => keptFor(id),
    initialDataUpdatedAt: 0,
    refetchInterval: 300_000,
    // Changes to one child are followed only while it is on screen.
    refetchOnMount: 'always',
    meta: follows('children', 'planning'),
    async queryFn(context): Promise<KeptBoard> {
      const askedAt = Date.now();
      const answer = await request.queryFn(context);
      const gap = Date.parse(answer.now) - askedAt;
      // A phone that slept while it waited for the answer has measured nothing.
      if (Date.now() - askedAt < toleratedSkew) setClockSkew(Math.abs(gap) > toleratedSkew ? gap : 0);
      const board = { ...answer, ownerId: id, askedAt, skew: clockSkew() };
      keep('board', board);
      // A minute later, every other tab has read them from the server too.
      discard(({ savedAt }) => savedAt !== undefined && savedAt < askedAt - 60_000).catch(() => {});
      return board;
    },
  });

  useEffect(followChildren, []);
  const [, tick] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => tick((count) => count + 1), 30_000);
    return () => clearInterval(timer);
  }, []);

  const date = dayAt(now(), center.timeZone);
  return { query, date, children: useRoster(query.data, date) };
}
