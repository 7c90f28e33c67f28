import { eq } from 'drizzle-orm';
import { timeAt } from '#contract/clock-time.ts';
import { dayAt, type Day } from '#contract/days.ts';
import { dayPath, totalsOf } from '#contract/features/care/daily-log/child-day.ts';
import type { Caller, Actor } from '#server/access/actor.ts';
import { notify, withdrawNotifications } from '#server/features/identity/index.ts';
import { guardiansOf } from '#server/features/people/index.ts';
import { takeTurn } from '#server/platform/db/sql.ts';
import type { Job } from '#server/platform/jobs/job.ts';
import { inCenter, type Scope } from '#server/platform/scope.ts';
import { describeChildDay } from './queries.ts';
import { correctionBody, summaryBody, summaryTitle } from './summary-words.ts';
import { daySummaries } from './tables.ts';

interface Departure {
  childId: string;
  date: Day;
  /** Who recorded it, and so is not told. */
  authorId: string;
}

/** Brings what the family was told of a day in line with its record: they get one summary, and its corrections. */
async function sendSummary(scope: Scope, { childId, date, authorId }: Departure): Promise<void> {
  const { tx, center, today } = scope;
  await takeTurn(tx, `summary ${childId}`);
  const { childName, status, visits, entries } = await describeChildDay(scope, childId, date);
  const [told] = await tx.select().from(daySummaries).where(eq(daySummaries.childId, childId));
  const link = dayPath(childId, date);
  const title = summaryTitle(childName);
  const time = (instant: Date | string) => timeAt(instant, center.timeZone);

  const announced = told?.date === date && told.leftAt && time(told.leftAt);
  const isWrong = announced && !visits.some(({ leftAt }) => leftAt && time(leftAt) === announced);
  const leftAt = status === 'gone' ? visits.at(-1)?.leftAt : undefined;
  const isDue = leftAt && dayAt(new Date(leftAt), center.timeZone) === today && (!told || told.date < date);
  if (!isWrong && !isDue) return;

  await tx.delete(daySummaries).where(eq(daySummaries.childId, childId));
  if (leftAt) await tx.insert(daySummaries).values({ childId, date, leftAt: new Date(leftAt) });
  await withdrawNotifications(scope, { link, title });
  const summary = leftAt ? summaryBody(time(leftAt), totalsOf(entries)) : undefined;
  const body = isWrong ? correctionBody(announced, summary) : summary;
  if (!body) return;
  const guardians = await guardiansOf(scope, [childId], 'with authority');
  await notify(
    scope,
    guardians
      .filter(({ accountId }) => accountId !== authorId)
      .map(({ accountId }) => ({ accountId, type: 'message', title, body, link, tags: [childName] })),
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
  caller: Scope & { actor: Pick<Actor, 'accountId'> },
  ended: { childId: string; date: Day; leftAt: Date | null }[],
): Promise<void> {
  for (const { childId, date, leftAt } of ended) {
    if (leftAt && dayAt(leftAt, caller.center.timeZone) === caller.today)
      await caller.enqueue(summaryJob, { childId, date, authorId: caller.actor.accountId });
  }
}

/** Call it when an arrival or a departure has been corrected or withdrawn. */
export async function reviewSummary(caller: Caller, { childId }: { childId: string }): Promise<void> {
  const [told] = await caller.tx.select().from(daySummaries).where(eq(daySummaries.childId, childId));
  if (told) await caller.enqueue(summaryJob, { childId, date: told.date, authorId: caller.actor.accountId });
}
