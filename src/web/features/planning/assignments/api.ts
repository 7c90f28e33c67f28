import { useQuery } from '@tanstack/react-query';
import type * as week from '#contract/features/care/week/endpoints.ts';
import type * as centers from '#contract/features/identity/centers/endpoints.ts';
import { knownHoursOn } from '#contract/features/identity/centers/rules.ts';
import type * as dashboard from '#contract/features/office/dashboard/endpoints.ts';
import type * as children from '#contract/features/people/children/endpoints.ts';
import type * as nannies from '#contract/features/people/nannies/endpoints.ts';
import type * as assignments from '#contract/features/planning/assignments/endpoints.ts';
import type * as calendarLinks from '#contract/features/planning/calendar-links/endpoints.ts';
import type * as occupancy from '#contract/features/planning/occupancy/endpoints.ts';
import { spansText, type Span } from '#contract/hours.ts';
import { client } from '#web/lib/api.ts';

export const api = client<
  typeof week &
    typeof occupancy &
    typeof centers &
    typeof assignments &
    typeof calendarLinks &
    typeof children &
    typeof dashboard &
    typeof nannies
>();
/** Stands for no nanny, in a list whose blank means that none was chosen yet. */
export const nobody = 'none';

export const checkDay = (childId: string, date: string, hours: Span[] | null) =>
  api.call('GET /api/occupancy/day', { childId, date, hours: JSON.stringify(hours) });

/** Gives the function that words a day's hours: its own, or else the opening hours if the centre has given them. */
export function useHoursText(enabled = true): (assignment: assignments.Assignment) => string {
  const { data: opening = [] } = useQuery({ ...api.query('GET /api/opening'), enabled });
  return ({ date, hours }) => spansText(hours ?? knownHoursOn(opening, date) ?? []);
}
