import { useQuery } from '@tanstack/react-query';
import { useEffect, useState } from 'react';
import { dayAt, type Day } from '#contract/days.ts';
import type * as today from '#contract/features/care/attendance/board-endpoints.ts';
import { client } from '#web/lib/api.ts';
import { clockSkew, now, setClockSkew } from '#web/lib/clock.ts';
import { keep, kept, type KeptBoard } from '#web/lib/kept.ts';
import { useLiveUpdates } from '#web/lib/live.ts';
import { discard, useOutbox } from '#web/lib/outbox.ts';
import { useMe } from '#web/lib/session.ts';
import { rosterOf } from './roster.ts';

const api = client<typeof today>();
const request = api.query('GET /api/today');

/** Beyond this, the device's clock is wrong rather than the network slow. */
const toleratedSkew = 60_000;

function keptFor(accountId: string): KeptBoard | undefined {
  const board = kept('board');
  if (board?.ownerId !== accountId) return undefined;
  setClockSkew(board.skew);
  return board;
}

/** The server's answer, with what this device has done since it asked. */
function useRoster(board: (today.Board & { askedAt: number }) | undefined, date: Day) {
  const [{ name, center }, { parcels }] = [useMe(), useOutbox()];
  useLiveUpdates();
  if (!board) return [];
  const unseen = parcels.filter(({ refusal, savedAt = Infinity }) => !refusal && savedAt >= board.askedAt);
  return rosterOf(board, unseen, date, { authorName: name, timeZone: center.timeZone });
}

/** It is not kept on the device. */
export function useEarlierBoard(date: Day) {
  const { queryKey, queryFn } = api.query('GET /api/today', { date });
  const query = useQuery({
    queryKey,
    // Saved entries soon leave the outbox, and an older answer would then lack them.
    gcTime: 0,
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

  const [, tick] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => tick((count) => count + 1), 30_000);
    return () => clearInterval(timer);
  }, []);

  const date = dayAt(now(), center.timeZone);
  return { query, date, children: useRoster(query.data, date) };
}
