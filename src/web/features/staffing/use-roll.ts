import { useQuery } from '@tanstack/react-query';
import type { Roll } from '#contract/features/staffing/endpoints.ts';
import { keep, kept } from '#web/lib/kept.ts';
import { useMe } from '#web/lib/session.ts';
import { api } from './api.ts';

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
  });
}
