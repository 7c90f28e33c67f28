import { lt } from 'drizzle-orm';
import { timeAt } from '#contract/clock-time.ts';
import { dayAt, type Day } from '#contract/days.ts';
import { dayPath, totalsOf } from '#contract/features/child-day/rules.ts';
import type { Caller } from '#server/access/actor.ts';
import { describeChildDay } from '#server/features/daily-log/queries.ts';
import { guardiansOf } from '#server/features/notifications/audience.ts';
import { notify } from '#server/features/notifications/notify.ts';
import type { Job } from '#server/platform/jobs/job.ts';
import { inCenter, type Scope } from '#server/platform/scope.ts';
import { summaryBody, summaryTitle } from './messages.ts';
import { daySummaries } from './tables.ts';

interface Departure {
  childId: string;
  date: Day;
  /** Who recorded it, and so is not told. */
  authorId: string;
}

async function sendSummary(scope: Scope, { childId, date, authorId }: Departure): Promise<void> {
  const { childName, status, visits, entries } = await describeChildDay(scope, childId, date);
  const leftAt = visits.at(-1)?.leftAt;
  if (status !== 'gone' || !leftAt) return;

  const claimed = await scope.tx
    .insert(daySummaries)
    .values({ childId, date })
    .onConflictDoUpdate({
      target: [daySummaries.centerId, daySummaries.childId],
      set: { date },
      setWhere: lt(daySummaries.date, date),
    })
    .returning();
  if (claimed.length === 0) return;

  const guardians = await guardiansOf(scope, [childId], 'with authority');
  await notify(
    scope,
    guardians
      .filter(({ accountId }) => accountId !== authorId)
      .map(({ accountId }) => ({
        accountId,
        type: 'message',
        title: summaryTitle(childName),
        body: summaryBody(timeAt(leftAt, scope.center.timeZone), totalsOf(entries)),
        link: dayPath(childId, date),
        tags: [childName],
      })),
  );
}

export const summaryJob: Job<Departure> = {
  name: 'child-day.summary',
  lane: 'messages',
  // A little longer than the screen offers to undo a departure.
  delaySeconds: 12,
  async run(services, centerId, departure) {
    await inCenter(services, centerId, (scope) => sendSummary(scope, departure));
  },
};

/** Call it with the visits that have just ended. One that is written down on a later day tells no one. */
export async function announceDepartures(
  caller: Caller,
  ended: { childId: string; date: Day; leftAt: Date | null }[],
): Promise<void> {
  for (const { childId, date, leftAt } of ended) {
    if (leftAt && dayAt(leftAt, caller.center.timeZone) === caller.today)
      await caller.enqueue(summaryJob, { childId, date, authorId: caller.actor.accountId });
  }
}
