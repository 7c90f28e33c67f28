import { rotaWeeks } from './tables.ts';
import { rotaPath, staffLeavePath, daysOfWeek } from '#contract/features/care/rota/rules.ts';
import { nannies, staffLeave } from '#server/features/people/nannies/tables.ts';
import { limits } from '#contract/limits.ts';
import { groupBy } from '#contract/lists.ts';
import { momentsOf, newGaps, shortfallsOf } from '#contract/features/care/rota/cover.ts';
import { findSections } from '#server/features/people/index.ts';
import { loadNeeds, needsQualified } from './needs.ts';
import { checkMonday } from './week.ts';
import { awayOn, carersOf, loadShifts, loadWorkers } from './team.ts';
import { and, between, eq, isNotNull, sql } from 'drizzle-orm';
import type { TodoItem } from '#contract/todo.ts';
import type { Scope } from '#server/platform/scope.ts';
import { PublishedWeek } from '#contract/features/care/rota/endpoints.ts';
import { type Day, addDays, mondayOf } from '#contract/days.ts';
import type { Caller } from '#server/access/actor.ts';

export async function describePublished(
  scope: Scope,
  { week = mondayOf(scope.today) }: { week?: Day },
): Promise<PublishedWeek> {
  checkMonday(week);
  const workers = await loadWorkers(scope);
  const shifts = await loadShifts(scope, workers, 'published', week, addDays(week, 6));
  return {
    isPublished:
      (await scope.tx.$count(rotaWeeks, and(eq(rotaWeeks.week, week), isNotNull(rotaWeeks.publishedAt)))) > 0,
    sections: await findSections(scope),
    people: workers
      .filter(({ id, leftOn }) => !leftOn || shifts.some(({ nannyId }) => nannyId === id))
      .map((worker) => ({ ...worker, awayOn: daysOfWeek(week).filter((date) => awayOn(worker, date)) })),
    shifts,
  };
}

/** For a nanny's calendar link. */
export async function findOwnShifts(owner: Caller, start: Day, end: Day) {
  const hers = (await loadWorkers(owner)).filter(({ id }) => id === owner.actor.nannyId);
  return hers.length === 0 ? [] : loadShifts(owner, hers, 'published', start, end);
}

/** The published weeks that have, from today on, a gap which they were not published with. */
async function findUncovered(scope: Scope): Promise<Day[]> {
  const { tx, today } = scope;
  const weeks = await tx
    .select()
    .from(rotaWeeks)
    .where(
      and(
        isNotNull(rotaWeeks.publishedAt),
        between(rotaWeeks.week, mondayOf(today), addDays(today, limits.rangeDays)),
      ),
    )
    .orderBy(rotaWeeks.week);
  const last = weeks.at(-1);
  if (!last) return [];
  const end = addDays(last.week, 6);
  const { needsOn, plan } = await loadNeeds(scope, today, end);
  const workers = await loadWorkers(scope);
  const shifts = groupBy(await loadShifts(scope, workers, 'published', today, end), ({ date }) =>
    mondayOf(date),
  );
  return weeks
    .filter(({ week, knownGaps }) => {
      const moments = momentsOf(
        { needs: daysOfWeek(week).flatMap(needsOn), people: carersOf(workers) },
        shifts.get(week) ?? [],
      );
      return newGaps(shortfallsOf(moments, needsQualified(plan, week)), knownGaps).length > 0;
    })
    .map(({ week }) => week);
}

export async function rotaTodos(caller: Caller): Promise<TodoItem[]> {
  if (!caller.actor.managesCare) return [];
  const uncovered = await findUncovered(caller);
  return [
    { kind: 'rota_uncovered', count: uncovered.length, href: `${rotaPath}?week=${uncovered[0]}` },
    {
      kind: 'staff_leave_to_answer',
      count: await caller.tx.$count(
        staffLeave,
        and(
          eq(staffLeave.status, 'asked'),
          sql`nanny_id in (select id from ${nannies} where archived_at is null)`,
        ),
      ),
      href: staffLeavePath,
    },
  ];
}
