import { addDays, eachDay, type Day } from '#contract/days.ts';
import { adultsByRatio, requiredAdults } from '#contract/features/care/staffing/rules.ts';
import type { DayTotal, Week, WeekGroup } from '#contract/features/care/week/endpoints.ts';
import { openingOn, usualHoursOn } from '#contract/features/identity/centers/rules.ts';
import { statusOn } from '#contract/features/people/children/rules.ts';
import { sectionIdOn } from '#contract/features/people/sections/rules.ts';
import { groupBy } from '#contract/lists.ts';
import type { Caller } from '#server/access/actor.ts';
import { looksAfterChild } from '#server/access/rules.ts';
import { children } from '#server/features/people/children/tables.ts';
import {
  comingOn,
  loadPlan,
  placesIn,
  staysOf,
  type Plan,
  mostOf,
  stepsOf,
  findAssignments,
} from '#server/features/planning/index.ts';
import { alphabetically } from '#server/platform/db/sql.ts';
import { loadCareFacts, type CareFacts } from './facts.ts';

/** Without `sectionId`, the total is the whole centre's. With null, it is of the children who have no section. */
function totalOn(plan: Plan, facts: CareFacts, date: Day, sectionId?: string | null): DayTotal {
  const coming = comingOn(plan, date).filter(
    (occupant) => sectionId === undefined || occupant.sectionId === sectionId,
  );
  const steps = stepsOf(staysOf(coming));
  const headcountAt = facts.headcounter(date, coming);
  const adultsFor = sectionId === undefined ? requiredAdults : adultsByRatio;
  return {
    date,
    count: mostOf(steps),
    places: sectionId === null ? null : placesIn(plan, date, sectionId),
    requiredAdults: Math.max(0, ...steps.map(({ at }) => adultsFor(facts.rule, headcountAt(at)))),
  };
}

export async function describeWeek(caller: Caller, monday: Day): Promise<Week> {
  const sunday = addDays(monday, 6);
  const [plan, facts, planned, everyone] = await Promise.all([
    loadPlan(caller, monday, sunday),
    loadCareFacts(caller, monday, sunday),
    findAssignments(caller, { start: monday, end: sunday }),
    caller.tx
      .select({ id: children.id, name: children.name, isInCare: looksAfterChild.where(caller, children.id) })
      .from(children)
      .orderBy(alphabetically(children.name)),
  ]);
  const dates = eachDay(monday, sunday).filter(
    (date) =>
      openingOn(plan.opening, date).length > 0 || plan.days.get(date)?.length || facts.visits.has(date),
  );
  const assignmentsOf = groupBy(planned, ({ child }) => child.id);

  function rowsIn(sectionId: string | null): WeekGroup['rows'] {
    return everyone.flatMap(({ isInCare, ...child }) => {
      const stay = plan.children.get(child.id);
      if (!stay) return [];
      const days = dates.map((date) => {
        const assignment = assignmentsOf.get(child.id)?.find((it) => it.date === date);
        const visits =
          facts.visits.get(date)?.filter(({ childId }) => isInCare && childId === child.id) ?? [];
        const isEnrolled =
          assignment !== undefined || (isInCare && !stay.hasLeft && statusOn(stay, date) === 'enrolled');
        return isEnrolled && sectionIdOn(stay.placements, date) === sectionId
          ? { date, isElsewhere: false, assignment, visits }
          : { date, isElsewhere: true, visits: [] };
      });
      const hasSectionToo = sectionId === null && dates.some((date) => sectionIdOn(stay.placements, date));
      const isShown = days.some(({ isElsewhere, assignment }) => (hasSectionToo ? assignment : !isElsewhere));
      return isShown ? [{ child, days }] : [];
    });
  }

  const totalsIn = (sectionId?: string | null) => dates.map((date) => totalOn(plan, facts, date, sectionId));
  const totals = totalsIn();
  const groups = plan.sections.map((section) => ({
    section,
    rows: rowsIn(section.id),
    totals: totalsIn(section.id),
  }));
  const others = { section: null, rows: rowsIn(null), totals: groups.length > 0 ? totalsIn(null) : totals };
  return {
    days: dates.map((date) => ({ date, usualHours: usualHoursOn(plan.opening, date) })),
    groups: groups.length > 0 && others.rows.length === 0 ? groups : [...groups, others],
    totals,
  };
}
