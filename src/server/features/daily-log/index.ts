import { and, eq } from 'drizzle-orm';
import * as api from '#contract/features/daily-log/endpoints.ts';
import type { Policy } from '#server/access/policy.ts';
import { looksAfterChild } from '#server/access/rules.ts';
import type { Feature } from '#server/platform/feature.ts';
import { route } from '#server/platform/http/route.ts';
import { addEntry, changeEntry, removeEntry } from './commands.ts';
import { presentEntry } from './queries.ts';
import { onChildInCare } from './recording.ts';
import { logEntries } from './tables.ts';

/** The log is the team's: one nanny puts a child to bed and another gets them up. */
const onEntry: Policy<{ id: string }> = {
  admits: looksAfterChild.admits,
  async reaches(caller, { id }) {
    const isHers = looksAfterChild.where(caller, logEntries.childId);
    return (await caller.tx.$count(logEntries, and(eq(logEntries.id, id), isHers))) > 0;
  },
};

export const dailyLogFeature: Feature = {
  name: 'daily-log',
  routes: [
    route(api.addEntry, {
      allow: onChildInCare,
      audit: 'log_entry.create',
      handle: async (caller, input) => presentEntry(await addEntry(caller, input)),
    }),

    route(api.changeEntry, {
      allow: onEntry,
      audit: 'log_entry.update',
      handle: async (caller, input) => presentEntry(await changeEntry(caller, input)),
    }),

    route(api.removeEntry, {
      allow: onEntry,
      audit: 'log_entry.delete',
      handle: (caller, { id }) => removeEntry(caller, id),
    }),
  ],
};
