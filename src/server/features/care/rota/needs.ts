import { timeOfMinute } from '#contract/hours.ts';
import { loadHeadcounter } from '#server/features/care/staffing/forecast.ts';
import { groupsOf } from '#contract/lists.ts';
import { adultsByRatio, requiredAdults, isCreche } from '#contract/features/care/staffing/rules.ts';
import type { Scope } from '#server/platform/scope.ts';
import {
  type Occupant,
  comingOn,
  loadPlan,
  staysOf,
  stepsOf,
  type Plan,
  placesIn,
} from '#server/features/planning/index.ts';
import type { Need } from '#contract/features/care/rota/endpoints.ts';
import type { Day } from '#contract/days.ts';

/** The plan of some days, and the function that gives the adults required through any of them. */
export async function loadNeeds(scope: Scope, start: Day, end: Day) {
  const plan = await loadPlan(scope, start, end);
  const { structure, count } = await loadHeadcounter(scope);

  function needsOn(date: Day): Need[] {
    const coming = comingOn(plan, date);
    const steps = stepsOf(staysOf(coming));
    const headcountOf = (some: Occupant[]) =>
      count(
        date,
        some.map(({ childId }) => childId),
      );
    return steps.flatMap(({ at }, index) => {
      const here = coming.filter(({ stays }) => stays.some(([from, to]) => from <= at && at < to));
      if (here.length === 0) return [];
      const all = headcountOf(here);
      const bySection = groupsOf(
        here.filter(({ sectionId }) => sectionId),
        ({ sectionId }) => sectionId ?? '',
      );
      return {
        date,
        start: timeOfMinute(at),
        end: timeOfMinute(steps[index + 1]?.at ?? at),
        children: here.length,
        byRatio: adultsByRatio(structure, all),
        adults: requiredAdults(structure, all),
        sections: Object.fromEntries(
          bySection.map((group) => [group[0].sectionId ?? '', adultsByRatio(structure, headcountOf(group))]),
        ),
      };
    });
  }
  return { plan, needsOn };
}

export const hasQualifiedShare = ({ kind }: Plan) => isCreche(kind) && kind !== 'micro_creche';

/** Above 24 places, one of the adults is always of category 1. */
export const needsQualified = (plan: Plan, date: Day) =>
  hasQualifiedShare(plan) && (placesIn(plan, date) ?? 0) > 24;
