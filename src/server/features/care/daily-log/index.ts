import * as api from '#contract/features/care/daily-log/endpoints.ts';
import type { Policy } from '#server/access/policy.ts';
import { looksAfterChild } from '#server/access/rules.ts';
import type { Feature } from '#server/platform/feature.ts';
import { route } from '#server/platform/http/route.ts';
import { found } from '#server/platform/refusal.ts';
import { addEntry, changeEntry, removeEntry } from './commands.ts';
import { eraseFromDailyLog } from './erasure.ts';
import { findEntry, presentEntry } from './queries.ts';
import { mayChange, onChildInCare } from './recording.ts';
import { dailyLogSheets } from './sheets.ts';

/** The log is the team's: one nanny puts a child to bed and another gets them up. */
const onEntry: Policy<{ id: string; at?: string }> = {
  admits: looksAfterChild.admits,
  reaches: async (caller, { id, at }) => mayChange(caller, await findEntry(caller, id), at),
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
      current: async (caller, { id }) => presentEntry(found(await findEntry(caller, id))),
      handle: async (caller, input) => presentEntry(await changeEntry(caller, input)),
    }),

    route(api.removeEntry, {
      allow: onEntry,
      audit: 'log_entry.delete',
      handle: (caller, { id }) => removeEntry(caller, id),
    }),
  ],
  erases: eraseFromDailyLog,
  sheets: dailyLogSheets,
};
