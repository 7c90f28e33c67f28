import { loadPlanWithHolds } from './holds.ts';
import {
  addDays,
  addMonths,
  ageInMonths,
  daysBetween,
  eachDay,
  firstDay,
  firstDayOf,
  lastDayOf,
  monthOf,
  toMonth,
  yearOf,
  type Day,
} from '#contract/days.ts';
import { sectionForAge, sectionIdOn } from '#contract/features/people/sections/rules.ts';
import type { Outlook } from '#contract/features/planning/occupancy/endpoints.ts';
import { groupBy, groupsOf } from '#contract/lists.ts';
import type { Scope } from '#server/platform/scope.ts';
import { lengthOf } from './counting.ts';
import { comingOn, openIntervalsOn, placesIn, staysOf, type Occupant, type Plan } from './plan.ts';

export const outlookMonths = 18;

/** A child's usual fortnight is read from this many days, up to their last planned one. */
const patternDays = 84;

type PlannedChild = NonNullable<ReturnType<Plan['children']['get']>>;

/** School starts in September of the year in which a child turns three. A play centre keeps its children. */
export function lastDayBeforeSchool(birthDate: Day): Day {
  return lastDayOf(toMonth(yearOf(birthDate) + 3, 8));
}

/** A child stays in their planned section until they outgrow it. */
function likelySection(
  { sections }: Plan,
  { placements, birthDate }: PlannedChild,
  date: Day,
): string | null {
  const planned = sectionIdOn(placements, date);
  const maxMonths = sections.find(({ id }) => id === planned)?.maxMonths;
  if (!birthDate || !maxMonths || ageInMonths(birthDate, date) < maxMonths) return planned;
  return sectionForAge(sections, birthDate, date)?.id ?? planned;
}

const dayOfFortnight = (date: Day) => daysBetween(firstDay, date) % 14;

/** The days of the fortnight on which a child came at least every other time, each with its latest hours. */
function usualFortnight(
  plan: Plan,
  theirs: { date: Day; occupant: Occupant }[],
  lastPlanned: Day,
): Map<number, Occupant> {
  const recent = theirs.filter(
    ({ date }) => date > addDays(lastPlanned, -patternDays) && !plan.closed.has(date),
  );
  const since = recent[0]?.date ?? lastPlanned;
  const open = groupBy(
    eachDay(since, lastPlanned).filter((date) => !plan.closed.has(date)),
    dayOfFortnight,
  );
  if (daysBetween(since, lastPlanned) < 14) return new Map();
  return new Map(
    groupsOf(recent.toReversed(), ({ date }) => String(dayOfFortnight(date)))
      .filter((days) => 2 * days.length >= (open.get(dayOfFortnight(days[0].date))?.length ?? 0))
      .map(([{ date, occupant }]) => [dayOfFortnight(date), occupant]),
  );
}

/** The plan if each child who comes every week goes on doing so, until they leave or start school. */
export function renewed(plan: Plan, today: Day): Plan {
  const planned = [...plan.days].flatMap(([date, occupants]) =>
    occupants.map((occupant) => ({ date, occupant })),
  );
  const days = new Map([...plan.days].map(([date, occupants]): [Day, Occupant[]] => [date, [...occupants]]));

  for (const theirs of groupsOf(planned, ({ occupant }) => occupant.childId)) {
    const child = plan.children.get(theirs[0].occupant.childId);
    const lastPlanned = (theirs.at(-1) ?? theirs[0]).date;
    if (!child || child.hasLeft || lastPlanned < addDays(today, -7)) continue;
    const fortnight = usualFortnight(plan, theirs, lastPlanned);
    const lastBeforeSchool =
      child.birthDate && plan.kind !== 'play_center' ? lastDayBeforeSchool(child.birthDate) : null;

    for (const [date, occupants] of days) {
      const hasLeft = [child.exitDate, lastBeforeSchool].some((last) => last && date > last);
      if (date <= lastPlanned || hasLeft) continue;
      const usual = fortnight.get(dayOfFortnight(date));
      if (usual) occupants.push({ ...usual, isAbsent: false, sectionId: likelySection(plan, child, date) });
    }
  }
  return { ...plan, days };
}

/** The signed plan and the renewed one, up to `end`. */
export async function loadBothPlans(scope: Scope, end: Day, start = scope.today) {
  const signed = await loadPlanWithHolds(
    scope,
    addDays(start < scope.today ? start : scope.today, -patternDays),
    end,
  );
  // An absence does not free a place for a contract.
  for (const occupants of signed.days.values()) for (const occupant of occupants) occupant.isAbsent = false;
  return { signed, renewed: renewed(signed, scope.today) };
}

function fullTimePlaces(plan: Plan, dates: Day[], sectionId: string | null): number {
  const open = lengthOf(dates.flatMap((date) => openIntervalsOn(plan, date)));
  const booked = lengthOf(dates.flatMap((date) => staysOf(comingOn(plan, date, sectionId))));
  return open === 0 ? 0 : Math.round((10 * booked) / open) / 10;
}

export async function describeOutlook(scope: Scope): Promise<Outlook> {
  const months = Array.from({ length: outlookMonths }, (_, index) => addMonths(monthOf(scope.today), index));
  const plans = await loadBothPlans(scope, lastDayOf(addMonths(monthOf(scope.today), outlookMonths - 1)));
  return [null, ...plans.signed.sections.map(({ id }) => id)].map((sectionId) => ({
    sectionId,
    months: months.map((month) => {
      const dates = eachDay(firstDayOf(month), lastDayOf(month));
      return {
        month,
        places: placesIn(plans.signed, lastDayOf(month), sectionId),
        signed: fullTimePlaces(plans.signed, dates, sectionId),
        renewed: fullTimePlaces(plans.renewed, dates, sectionId),
      };
    }),
  }));
}
