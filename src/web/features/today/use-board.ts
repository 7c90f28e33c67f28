import { useQuery } from '@tanstack/react-query';
import { useEffect, useState } from 'react';
import { dayAt } from '#contract/days.ts';
import type * as today from '#contract/features/today/endpoints.ts';
import { client } from '#web/lib/api.ts';
import { keep, kept, type KeptBoard } from '#web/lib/kept.ts';
import { useLiveUpdates } from '#web/lib/live.ts';
import { discard, useOutbox } from '#web/lib/outbox.ts';
import { useMe } from '#web/lib/session.ts';
import { rosterOf } from './roster.ts';

const request = client<typeof today>().query('GET /api/today');

/** Beyond this, the device's clock is wrong rather than the network slow. */
const toleratedSkew = 60_000;
let skew = 0;

/** The time that an entry made now is given. */
export const now = () => new Date(Date.now() + skew);

function keptFor(accountId: string): KeptBoard | undefined {
  const board = kept('board');
  if (board?.ownerId !== accountId) return undefined;
  skew = board.skew;
  return board;
}

export function useBoard() {
  const { id, name, center } = useMe();
  useLiveUpdates();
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
      if (Date.now() - askedAt < toleratedSkew) skew = Math.abs(gap) > toleratedSkew ? gap : 0;
      const board = { ...answer, ownerId: id, askedAt, skew };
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

  const { parcels } = useOutbox();
  const { data: board } = query;
  const { timeZone } = center;
  const date = dayAt(now(), timeZone);
  const unseen = parcels.filter(
    ({ refusal, savedAt = Infinity }) => !refusal && savedAt >= (board?.askedAt ?? 0),
  );
  return {
    query,
    date,
    children: board ? rosterOf(board, unseen, date, { authorName: name, timeZone }) : [],
  };
}
