import { useQuery } from '@tanstack/react-query';
import type * as children from '#contract/features/people/children/endpoints.ts';
import { client } from '#web/lib/api.ts';
import { isStaff } from '#web/lib/pages.ts';
import { useMe } from '#web/lib/session.ts';

const api = client<typeof children>();

/** A parent who keeps the accounts is told every child's name, and follows only their own. */
export function useFollowedChildren() {
  const me = useMe();
  const route = me.managesMoney && !isStaff(me) ? 'GET /api/parent/children' : 'GET /api/children';
  return useQuery(api.query<typeof route>(route));
}
