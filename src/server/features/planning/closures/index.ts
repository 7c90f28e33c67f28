import { eq } from 'drizzle-orm';
import { yearOf } from '#contract/days.ts';
import * as api from '#contract/features/planning/closures/endpoints.ts';
import { managers, signedIn, type Policy } from '#server/access/policy.ts';
import { readRange } from '#server/platform/day-range.ts';
import type { Feature } from '#server/platform/feature.ts';
import { route } from '#server/platform/http/route.ts';
import { addClosure, changeClosure, removeClosure, setOpen, setRegion } from './commands.ts';
import { seedClosures } from './demo.ts';
import { closedDaysIn, describeClosure, describeYear } from './queries.ts';
import { closuresSheets } from './sheets.ts';
import { closures } from './tables.ts';

const onClosure: Policy<{ id: string }> = {
  admits: managers.planning.admits,
  reaches: async ({ tx }, { id }) => (await tx.$count(closures, eq(closures.id, id))) > 0,
};

export const closuresFeature: Feature = {
  name: 'closures',
  routes: [
    route(api.listClosedDays, {
      allow: signedIn,
      handle(caller, input) {
        const { start, end } = readRange(caller, input);
        return closedDaysIn(caller.tx, start, end);
      },
    }),

    route(api.getClosureYear, {
      allow: managers.planning,
      handle: ({ tx, today }, { year }) => describeYear(tx, year ?? yearOf(today)),
    }),

    route(api.getClosure, { allow: onClosure, handle: ({ tx }, { id }) => describeClosure(tx, id) }),

    route(api.addClosure, {
      allow: managers.planning,
      audit: 'closure.create',
      handle: async (caller, input) => describeClosure(caller.tx, await addClosure(caller, input)),
    }),

    route(api.updateClosure, {
      allow: onClosure,
      audit: 'closure.update',
      current: ({ tx }, { id }) => describeClosure(tx, id),
      async handle(caller, input) {
        await changeClosure(caller, input);
        return describeClosure(caller.tx, input.id);
      },
    }),

    route(api.removeClosure, {
      allow: onClosure,
      audit: 'closure.delete',
      handle: (caller, { id }) => removeClosure(caller, id),
    }),

    route(api.setHolidayRegion, {
      allow: managers.planning,
      audit: 'holiday.set_region',
      handle: (caller, { region }) => setRegion(caller, region),
    }),

    route(api.setHolidayOpen, {
      allow: managers.planning,
      audit: 'holiday.set_open',
      subject: ({ date }) => date,
      handle: (caller, { date, open }) => setOpen(caller, date, open),
    }),
  ],
  seedsRecords: seedClosures,
  sheets: closuresSheets,
};
