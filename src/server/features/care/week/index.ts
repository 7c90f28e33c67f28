import { mondayOf } from '#contract/days.ts';
import { getHistory, getWeek } from '#contract/features/care/week/endpoints.ts';
import { managers } from '#server/access/policy.ts';
import { looksAfterChild } from '#server/access/rules.ts';
import { readDay, readRange } from '#server/platform/day-range.ts';
import type { Feature } from '#server/platform/feature.ts';
import { route } from '#server/platform/http/route.ts';
import { describeHistory } from './history.ts';
import { describeWeek } from './week.ts';

export const weekFeature: Feature = {
  name: 'week',
  routes: [
    route(getWeek, {
      allow: looksAfterChild,
      handle: (caller, { date }) => describeWeek(caller, mondayOf(readDay(caller, date) ?? caller.today)),
    }),
    route(getHistory, {
      allow: managers.care,
      handle: (caller, range) => describeHistory(caller, readRange(caller, range)),
    }),
  ],
};
