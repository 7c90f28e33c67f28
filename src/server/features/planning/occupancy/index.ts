import { dayFrom, eachDay } from '#contract/days.ts';
import * as api from '#contract/features/planning/occupancy/endpoints.ts';
import { isWithin, managers, staff } from '#server/access/policy.ts';
import { looksAfterChild } from '#server/access/rules.ts';
import { readRange } from '#server/platform/day-range.ts';
import type { Feature } from '#server/platform/feature.ts';
import { checkedSpans } from '#server/platform/hours.ts';
import { route } from '#server/platform/http/route.ts';
import { notFound } from '#server/platform/refusal.ts';
import { describeOutlook } from './outlook.ts';
import { checkChild, checkMove, checkRoom } from './overbooking.ts';
import { loadPlan, occupancyOn } from './plan.ts';
import { findRoom } from './room.ts';

export const occupancyFeature: Feature = {
  name: 'occupancy',
  routes: [
    route(api.getOccupancy, {
      allow: staff,
      async handle(caller, { sectionId, ...range }) {
        const { start, end } = readRange(caller, range);
        const plan = await loadPlan(caller, start, end);
        if (sectionId && plan.sections.every(({ id }) => id !== sectionId)) throw notFound('sectionId');
        return { days: eachDay(start, end).map((date) => occupancyOn(plan, date, sectionId)) };
      },
    }),
    route(api.checkDay, {
      allow: {
        ...looksAfterChild,
        reaches: (caller, { childId }) => isWithin(caller, looksAfterChild, 'children', childId),
      },
      handle: (caller, { childId, date, hours }) =>
        checkRoom(caller, { days: [{ childId, date, hours: hours ? checkedSpans(hours, 'hours') : null }] }),
    }),
    route(api.checkMove, {
      allow: managers.planning,
      handle: (caller, move) =>
        checkMove(caller, { ...move, from: dayFrom(move.from, caller.center.timeZone) }),
    }),
    route(api.checkChild, {
      allow: managers.planning,
      handle: (caller, { childId }) => checkChild(caller, childId),
    }),
    route(api.getOutlook, { allow: managers.planning, handle: describeOutlook }),
    route(api.findRoom, { allow: managers.planning, handle: findRoom }),
  ],
};
