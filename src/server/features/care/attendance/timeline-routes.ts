import { eq, type SQL } from 'drizzle-orm';
import type { Day } from '#contract/days.ts';
import * as api from '#contract/features/care/daily-log/child-day-endpoints.ts';
import type { Caller } from '#server/access/actor.ts';
import { onChild } from '#server/access/policy.ts';
import { readsChild } from '#server/access/rules.ts';
import { children } from '#server/features/people/children/tables.ts';
import { holdsAuthority } from '#server/features/people/index.ts';
import { recordAudit } from '#server/platform/audit/audit.ts';
import { readDay } from '#server/platform/day-range.ts';
import type { Feature } from '#server/platform/feature.ts';
import { route } from '#server/platform/http/route.ts';
import { found } from '#server/platform/refusal.ts';
import { findTimelines } from './timelines.ts';
import { summaryJob } from '#server/features/care/daily-log/summary.ts';

/** A day with a dose in it shows part of the medication register, so reading it is audited as that. */
async function readTimelines(caller: Caller, date: Day, condition: SQL) {
  const timelines = await findTimelines(caller, date, condition);
  for (const { childId, doses } of timelines) {
    if (doses.length > 0)
      await recordAudit(caller, {
        action: 'medication.read',
        accountId: caller.actor.accountId,
        subjectId: childId,
      });
  }
  return timelines;
}

export const childDayFeature: Feature = {
  name: 'child-day',
  routes: [
    route(api.getTimeline, {
      allow: onChild(readsChild),
      async handle(caller, { id, date }) {
        const day = readDay(caller, date) ?? caller.today;
        return found((await readTimelines(caller, day, eq(children.id, id)))[0]);
      },
    }),

    route(api.listOwnTimelines, {
      allow: holdsAuthority,
      handle: (caller) => readTimelines(caller, caller.today, holdsAuthority.where(caller, children.id)),
    }),
  ],
  jobs: [summaryJob],
};
