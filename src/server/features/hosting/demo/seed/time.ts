import { addDays, daysBetween, type Day } from '#contract/days.ts';
import { after, day } from '#server/platform/clock.ts';
import type { Scope } from '#server/platform/scope.ts';

/** The same transaction at an earlier date, so that the demo's past is made by the real commands. */
export function daysAgo<S extends Scope>(scope: S, count: number): S {
  return { ...scope, now: after(scope.now, -count * day), today: addDays(scope.today, -count) };
}

export function backOn<S extends Scope>(scope: S, date: Day): S {
  return daysAgo(scope, daysBetween(date, scope.today));
}
