import { useQuery } from '@tanstack/react-query';
import type { Roll } from '#contract/features/staffing/endpoints.ts';
import { useMe } from '#web/lib/session.ts';
import { recallPrivate, rememberPrivate } from '#web/lib/storage.ts';
import { api } from './api.ts';

const storageKey = 'evacuation_roll';
const rollQuery = api.query('GET /api/staffing/roll');

function keptRoll(userId: string): Roll | undefined {
  try {
    const kept = JSON.parse(recallPrivate(storageKey) ?? '') as { userId: string; roll: Roll };
    return kept.userId === userId ? kept.roll : undefined;
  } catch {
    return undefined;
  }
}

/** The last roll stays on the device, since an assembly point is seldom within reach of the Wi-Fi. */
export function useRoll() {
  const userId = useMe().id;
  return useQuery({
    queryKey: rollQuery.queryKey,
    async queryFn(context) {
      const roll = await rollQuery.queryFn(context);
      rememberPrivate(storageKey, JSON.stringify({ userId, roll }));
      return roll;
    },
    initialData: () => keptRoll(userId),
    initialDataUpdatedAt: 0,
    staleTime: 0,
  });
}
