import { useQuery } from '@tanstack/react-query';
import { useEffect, useState } from 'react';
import type { Roll } from '#contract/features/care/staffing/endpoints.ts';
import { keep, kept } from '#web/lib/kept.ts';
import { queryClient, refresh } from '#web/lib/queries.ts';
import { useMe } from '#web/lib/session.ts';
import { api, ratioTopics } from './api.ts';

const rollQuery = api.query('GET /api/staffing/roll');

function keptFor(accountId: string): Roll | undefined {
  const roll = kept('roll');
  return roll?.ownerId === accountId ? roll : undefined;
}

/** The last roll stays on the device, since an assembly point is seldom within reach of the Wi-Fi. */
export function useRoll() {
  const ownerId = useMe().id;
  return useQuery({
    queryKey: rollQuery.queryKey,
    async queryFn(context) {
      const roll = await rollQuery.queryFn(context);
      keep('roll', { ...roll, ownerId });
      return roll;
    },
    initialData: () => keptFor(ownerId),
    initialDataUpdatedAt: 0,
    staleTime: 0,
    // The day's board tells the roll where the reader's own children are.
    meta: { ...ratioTopics, knowsOfOwn: 'attendance' },
  });
}

/** The network can be silent for `betweenReads` plus `longestRead` before the page warns of it. */
const betweenReads = 1500;
const longestRead = 3000;

/**
 * Reads the roll again and again, since a network that hangs reports no error and the live stream's heartbeat
 * is too slow for an evacuation. True from the moment that a read is overdue until one succeeds.
 */
export function useSilence(): boolean {
  const [isSilent, setSilent] = useState(false);
  useEffect(() => {
    const timers: Partial<Record<'next' | 'overdue', number>> = {};
    let isMounted = true;
    let lastListed = '';

    async function read(): Promise<void> {
      const filter = { queryKey: rollQuery.queryKey };
      timers.overdue = window.setTimeout(() => setSilent(true), longestRead);
      const giveUp = setTimeout(() => void queryClient.cancelQueries(filter), 3 * longestRead);
      const askedAt = Date.now();
      await queryClient.refetchQueries(filter);
      for (const timer of [timers.overdue, giveUp]) clearTimeout(timer);
      if (!isMounted) return;

      const { data, dataUpdatedAt = 0 } = queryClient.getQueryState<Roll>(filter.queryKey) ?? {};
      if (dataUpdatedAt >= askedAt) setSilent(false);
      else if (queryClient.isFetching(filter) === 0) setSilent(true);
      // What this device knows of its own children corrects the roll, so that must be as fresh.
      const listed = JSON.stringify({ ...data, at: null });
      if (lastListed && listed !== lastListed) void refresh();
      lastListed = listed;
      timers.next = window.setTimeout(() => void read(), betweenReads);
    }

    void read();
    return () => {
      isMounted = false;
      for (const timer of Object.values(timers)) clearTimeout(timer);
    };
  }, []);
  return isSilent;
}
