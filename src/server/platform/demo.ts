import { addDays, daysBetween, type Day } from '#contract/days.ts';
import type { Span } from '#contract/hours.ts';
import { only } from '#server/platform/db/sql.ts';
import type { Scope } from '#server/platform/scope.ts';
import { after, day } from './clock.ts';

/** Who the demo is made of, for the seeds that follow. */
export interface Cast {
  accountIds: Record<'director' | 'nanny' | 'parent', string>;
  nannyIds: string[];
  children: {
    id: string;
    name: string;
    birthDate: Day;
    nannyId: string | null;
    hours?: Span;
    parentIds: string[];
    weekdays: number[];
  }[];
}

export function childCalled({ children }: Cast, firstName: string): Cast['children'][number] {
  return only(children.filter(({ name }) => name.startsWith(`${firstName} `)));
}

/** The same transaction at an earlier date, so that the demo's past is made by the real commands. */
export function daysAgo<S extends Scope>(scope: S, count: number): S {
  return { ...scope, now: after(scope.now, -count * day), today: addDays(scope.today, -count) };
}

export function backOn<S extends Scope>(scope: S, date: Day): S {
  return daysAgo(scope, daysBetween(date, scope.today));
}

export type Seed = (scope: Scope, cast: Cast) => Promise<void>;
