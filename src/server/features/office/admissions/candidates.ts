import { admissionLimits } from '#contract/features/office/admissions/rules.ts';
import { groupsOf } from '#contract/lists.ts';
import { solverOf } from '#server/platform/solver/solve.ts';
import { loadSituation, proposeFor } from './proposal.ts';
import { limits } from '#contract/limits.ts';
import { applications } from './tables.ts';
import { and, eq, inArray, isNotNull } from 'drizzle-orm';
import { type Scope, inCenter } from '#server/platform/scope.ts';
import { type Period, windowOf } from './fit/demands.ts';
import type { Job } from '#server/platform/jobs/job.ts';
import {
  type Day,
  addDays,
  addMonths,
  addMonthsToDay,
  lastDayOf,
  monthOf,
  toMonth,
  yearOf,
} from '#contract/days.ts';

/* When a place is freed, those who would best fill it go on the to-do list. */

export const candidatesJob: Job<Period> = {
  name: 'admissions.suggest',
  lane: 'chores',
  async run(services, centerId, freed) {
    const situation = await inCenter(services, centerId, async (scope) => {
      const from = freed.from > scope.today ? freed.from : scope.today;
      const isNear = from <= freed.until && from <= addMonthsToDay(scope.today, admissionLimits.monthsAhead);
      return isNear ? loadSituation(scope, { from, until: freed.until, assumesRenewals: true }) : undefined;
    });
    if (!situation) return;
    const { applicationIds, hasPlaces } = await proposeFor(situation, solverOf(centerId));
    await inCenter(services, centerId, async ({ tx }) => {
      const best = and(
        inArray(applications.id, hasPlaces ? applicationIds : []),
        eq(applications.status, 'waiting'),
      );
      await tx.update(applications).set({ suggestion: situation.period }).where(best);
    });
  },
};

export async function suggestCandidates(scope: Scope, { from, until }: Period): Promise<void> {
  if ((await scope.tx.$count(applications, eq(applications.status, 'waiting'))) > 0)
    await scope.enqueue(candidatesJob, { from, until });
}

/** For a child who leaves. Their place is offered to the end of August, or from 1 August to the end of the next. */
export function noteDeparture(scope: Scope, lastDay: Day): Promise<void> {
  const from = addDays(lastDay, 1);
  const until = lastDayOf(toMonth(yearOf(addMonths(monthOf(from), 5)), 8));
  const longest = addDays(from, limits.rangeDays - 1);
  return suggestCandidates(scope, { from, until: until < longest ? until : longest });
}

export async function forgetCandidates({ tx }: Scope): Promise<void> {
  await tx.update(applications).set({ suggestion: null }).where(isNotNull(applications.suggestion));
}

/** An offer may have filled the places that overlap it: those are looked at again. */
export async function reviewCandidates(scope: Scope, offered: Period[]): Promise<void> {
  const suggested = await scope.tx.select().from(applications).where(isNotNull(applications.suggestion));
  const touched = suggested.flatMap(({ id, suggestion }) =>
    suggestion && offered.some((period) => windowOf(period, suggestion)) ? [{ id, suggestion }] : [],
  );
  const ids = touched.map(({ id }) => id);
  await scope.tx.update(applications).set({ suggestion: null }).where(inArray(applications.id, ids));
  for (const [{ suggestion }] of groupsOf(touched, (it) => it.suggestion.from + it.suggestion.until))
    await suggestCandidates(scope, suggestion);
}
