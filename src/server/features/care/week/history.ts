import { timeAt } from '#contract/clock-time.ts';
import { addDays, eachDay, mondayOf, type Day } from '#contract/days.ts';
import { peakOf, requiredAdults } from '#contract/features/care/staffing/rules.ts';
import type { RecordedDay, RecordedWeek } from '#contract/features/care/week/endpoints.ts';
import { usualHoursOn } from '#contract/features/identity/centers/rules.ts';
import { timeOfMinute, toHours } from '#contract/hours.ts';
import { groupsOf } from '#contract/lists.ts';
import {
  comingOn,
  loadPlan,
  openIntervalsOn,
  placesIn,
  staysOf,
  type Plan,
  intervalOf,
  lengthOf,
  mostOf,
  stepsOf,
  type Interval,
} from '#server/features/planning/index.ts';
import type { Scope } from '#server/platform/scope.ts';
import { loadCareFacts, type CareFacts, type Presence } from './facts.ts';

const loadOf = (stays: Interval[]) => ({ peak: mostOf(stepsOf(stays)), hours: toHours(lengthOf(stays)) });

function ratioOf(
  facts: CareFacts,
  date: Day,
  present: { childId: string; stays: Interval[] }[],
  shifts: Interval[],
): RecordedDay['ratio'] {
  const headcountAt = facts.headcounter(date, present);
  const changes = stepsOf([...present.flatMap(({ stays }) => stays), ...shifts]).map(({ at }) => at);
  const moments = changes.map((at, index) => {
    const headcount = headcountAt(at);
    const adults = shifts.filter(([from, to]) => from <= at && at < to).length;
    const required = requiredAdults(facts.rule, headcount);
    return {
      time: timeOfMinute(at),
      minutes: (changes[index + 1] ?? at) - at,
      children: headcount.count,
      adults,
      requiredAdults: required,
      spare: adults - required,
    };
  });
  const [tightest] = moments
    .filter(({ children }) => children > 0)
    .toSorted((a, b) => a.spare - b.spare || b.children - a.children);
  if (!tightest || shifts.length === 0) return null;
  return {
    ...tightest,
    shortMinutes: moments.reduce((total, { spare, minutes }) => total + (spare < 0 ? minutes : 0), 0),
  };
}

function recordDay({ today, now, center }: Scope, plan: Plan, facts: CareFacts, date: Day) {
  const closing =
    date === today ? timeAt(now, center.timeZone) : (usualHoursOn(plan.opening, date).at(-1)?.end ?? '');
  function stayOf({ start, end }: Presence): Interval {
    const until = end ?? closing;
    return intervalOf({ start, end: until > start ? until : start });
  }
  const visits = facts.visits.get(date) ?? [];
  const present = visits.map((visit) => ({ childId: visit.childId, stays: [stayOf(visit)] }));
  const planned = staysOf(comingOn(plan, date));
  const real = visits.map(stayOf);
  const places = placesIn(plan, date);
  return {
    date,
    places,
    peakLimit: peakOf({ kind: plan.kind, places }),
    planned: loadOf(planned),
    real: visits.length > 0 ? loadOf(real) : null,
    missingDepartures: date < today ? visits.filter(({ end }) => end === null).length : 0,
    ratio: ratioOf(facts, date, present, (facts.shifts.get(date) ?? []).map(stayOf)),
    minutes: {
      offered: lengthOf(openIntervalsOn(plan, date)) * (places ?? 0),
      planned: lengthOf(planned),
      real: lengthOf(real),
    },
    isShown: openIntervalsOn(plan, date).length + planned.length + real.length > 0,
  };
}

export async function describeHistory(
  scope: Scope,
  range: { start: Day; end: Day },
): Promise<RecordedWeek[]> {
  const start = mondayOf(range.start);
  const end = addDays(mondayOf(range.end), 6);
  const [plan, facts] = await Promise.all([loadPlan(scope, start, end), loadCareFacts(scope, start, end)]);
  return groupsOf(eachDay(start, end), mondayOf).map((dates) => {
    const days = dates.map((date) => recordDay(scope, plan, facts, date)).filter(({ isShown }) => isShown);
    const hoursOf = (kind: 'offered' | 'planned' | 'real') =>
      toHours(days.reduce((total, { minutes }) => total + minutes[kind], 0));
    return {
      monday: dates[0],
      offeredHours: days.some(({ places }) => places !== null) ? hoursOf('offered') : null,
      plannedHours: hoursOf('planned'),
      realHours: days.some(({ real }) => real) ? hoursOf('real') : null,
      days,
    };
  });
}
