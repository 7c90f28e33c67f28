import { sectionForAge } from '#contract/features/people/sections/rules.ts';
import { totalMinutes } from '#server/features/money/index.ts';
import { toHours } from '#contract/hours.ts';
import { loadScored } from './queries.ts';
import { explainMiss } from './fit/explain.ts';
import { eq } from 'drizzle-orm';
import {
  comingOn,
  lengthOf,
  loadBothPlans,
  openIntervalsOn,
  placesIn,
  staysOf,
  type Plan,
} from '#server/features/planning/index.ts';
import { breathe } from '#server/platform/solver/solve.ts';
import { assumedHours, statedHoursOn } from '#contract/features/identity/centers/rules.ts';
import { askingOf, checkPeriodOfPlaces } from './wishes.ts';
import { applications } from './tables.ts';
import type * as api from '#contract/features/office/admissions/endpoints.ts';
import { type Way, optionsOf, weekdaysOf, windowOf, type Asking, type Period } from './fit/demands.ts';
import type { Solve } from '#server/platform/solver/program.ts';
import type { Scope } from '#server/platform/scope.ts';
import { Room } from './fit/room.ts';
import { type Obstacle, Proposal } from '#contract/features/office/admissions/endpoints.ts';
import type { Input } from '#contract/endpoint.ts';
import { type Day, eachDay } from '#contract/days.ts';
import { type Candidate, type Choice, chooseBest, chooseInOrder } from './fit/choose.ts';

/** All that a proposal rests on, read in one transaction. */
export async function loadSituation(
  scope: Scope,
  { from, until, assumesRenewals }: Input<typeof api.propose>,
) {
  const period = { from, until };
  checkPeriodOfPlaces(scope, period);
  const plans = await loadBothPlans(scope, until, from);
  const { scored } = await loadScored(scope, eq(applications.status, 'waiting'));
  return { period, plan: assumesRenewals ? plans.renewed : plans.signed, scored };
}

export type Situation = Awaited<ReturnType<typeof loadSituation>>;

const noDetail = { full: [], fitsFrom: null, fittingWeekdays: [] };

/** The ways to place a child from the day they are old enough for a section. */
function onceOldEnough(plan: Plan, asking: Asking, { from, until }: Period): Way[] {
  const start = eachDay(from, until).find((date) => sectionForAge(plan.sections, asking.birthDate, date));
  const ways = start && optionsOf(plan, asking, { from: start, until });
  return Array.isArray(ways) ? ways : [];
}

/** A request that cannot be placed stays a candidate with no option, so that it holds back its siblings. */
async function candidatesOf({ period, plan, scored }: Situation) {
  const candidates: (Candidate & { cause?: Obstacle['cause']; later?: Way[] })[] = [];
  for (const { application, family, level } of scored) {
    await breathe();
    const { id, pin } = application;
    const window = windowOf(askingOf(application), period);
    if (!window) continue;
    const ways = pin === 'excluded' ? 'excluded' : optionsOf(plan, askingOf(application), window);
    const candidate = {
      id,
      level: pin === 'pinned' ? Number.MAX_SAFE_INTEGER : level,
      groupId: family.comesTogether ? family.id : id,
    };
    if (typeof ways === 'string')
      candidates.push({
        ...candidate,
        options: [],
        cause: ways,
        later: ways === 'no_section' ? onceOldEnough(plan, askingOf(application), window) : undefined,
      });
    else if (ways.some(({ minutes }) => minutes > 0))
      candidates.push({ ...candidate, options: ways.filter(({ minutes }) => minutes > 0) });
  }
  return candidates;
}

export const sectionIdsAlong = ({ path }: Way) => [
  ...new Set(path.flatMap(({ sectionId }) => sectionId ?? [])),
];

const hoursOf = (choice: Choice) => toHours(totalMinutes([...choice.values()]));

function measureOccupancy({ plan, period }: Situation, inOrder: Choice, best: Choice): Proposal['occupancy'] {
  const dates = eachDay(period.from, period.until);
  return [null, ...plan.sections].map((section) => {
    const over = (minutesOn: (date: Day) => number) =>
      dates.reduce((total, date) => total + minutesOn(date), 0);
    const before = over((date) => lengthOf(staysOf(comingOn(plan, date, section?.id))));
    const withAll = (choice: Choice) => {
      const added = [...choice.values()]
        .flatMap(({ demands }) => demands)
        .filter(({ sectionId }) => !section || sectionId === section.id);
      return toHours(before + lengthOf(added.flatMap(({ stays }) => stays)));
    };
    const capacity = toHours(
      over((date) => lengthOf(openIntervalsOn(plan, date)) * (placesIn(plan, date, section?.id) ?? 0)),
    );
    return { section, capacity, before: toHours(before), inOrder: withAll(inOrder), after: withAll(best) };
  });
}

export async function proposeFor(situation: Situation, solve: Solve): Promise<Proposal> {
  const { plan, period } = situation;
  const candidates = await candidatesOf(situation);
  const inOrder = await chooseInOrder(plan, candidates);
  const { choice, isProven } = await chooseBest(plan, candidates, inOrder, solve);

  const room = new Room(plan);
  for (const way of choice.values()) room.take(way);
  const openWeekdays = weekdaysOf([statedHoursOn(plan.opening, period.from) ?? assumedHours]);
  const leftOut: Obstacle[] = [];
  const unchosen = candidates.filter(({ id }) => !choice.has(id));
  for (const { id, cause, groupId, options, later } of unchosen) {
    await breathe();
    const miss = cause ? undefined : explainMiss(room, options, openWeekdays);
    const otherwise = groupId === id ? 'time_limit' : 'sibling';
    leftOut.push({
      id,
      cause: cause ?? (miss ? 'full' : otherwise),
      ...(miss ?? { ...noDetail, fitsFrom: later?.find((way) => room.fits(way))?.from ?? null }),
    });
  }

  const chosen = candidates.flatMap(({ id }) => {
    const way = choice.get(id);
    return way
      ? [
          {
            id,
            from: way.from,
            until: way.until,
            weeks: way.weeks,
            hours: toHours(way.minutes),
            sectionIds: sectionIdsAlong(way),
          },
        ]
      : [];
  });
  return {
    applicationIds: chosen.map(({ id }) => id),
    hours: hoursOf(choice),
    isOptimal: isProven,
    hasPlaces: placesIn(plan, period.from) !== null,
    chosen,
    leftOut,
    inOrder: { count: inOrder.size, hours: hoursOf(inOrder) },
    occupancy: measureOccupancy(situation, inOrder, choice),
  };
}
