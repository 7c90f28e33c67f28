import { loadPlanWithHolds } from './holds.ts';
import { and, between, eq } from 'drizzle-orm';
import { addDays, addMonthsToDay, type Day } from '#contract/days.ts';
import type { OverCapacity } from '#contract/features/planning/occupancy/endpoints.ts';
import { timeOfMinute, type Span } from '#contract/hours.ts';
import { limits } from '#contract/limits.ts';
import { groupBy } from '#contract/lists.ts';
import { type SectionMove } from '#server/features/people/index.ts';
import { assignments } from '#server/features/planning/assignments/tables.ts';
import type { Scope } from '#server/platform/scope.ts';
import { during, stepsOf } from './counting.ts';
import { occupantOf, comingOn, placesIn, staysOf, type Occupant, type Plan } from './plan.ts';

interface Wish {
  /** Each replaces what its child has on that day. */
  days: { childId: string; date: Day; hours: Span[] | null }[];
  move?: SectionMove;
}

interface Overbooking {
  warnings?: 'over_capacity'[];
  overCapacity?: OverCapacity;
}

/** The first moment of these children’s stays at which their section, or else the centre, has too many children. */
function faultOn(
  plan: Plan,
  date: Day,
  added: Occupant[],
  sectionIds: (string | null)[],
): OverCapacity | undefined {
  const faults = sectionIds.flatMap((sectionId) => {
    const places = placesIn(plan, date, sectionId);
    if (places === null) return [];
    const steps = stepsOf(staysOf(comingOn(plan, date, sectionId)));
    const section = plan.sections.find(({ id }) => id === sectionId) ?? null;
    return staysOf(added.filter((occupant) => !sectionId || occupant.sectionId === sectionId))
      .flatMap((stay) => during(steps, stay))
      .filter(({ count }) => count > places)
      .map(({ at, count }) => ({ date, time: timeOfMinute(at), booked: count, places, section }));
  });
  return faults.toSorted((a, b) => a.time.localeCompare(b.time))[0];
}

/** A fault that is still to come matters more than a past one. */
function firstFault(plan: Plan, today: Day, fault: (date: Day) => OverCapacity | undefined): Overbooking {
  const dates = [...plan.days.keys()];
  for (const date of [...dates.filter((day) => day >= today), ...dates.filter((day) => day < today)]) {
    const overCapacity = fault(date);
    if (overCapacity) return { warnings: ['over_capacity'], overCapacity };
  }
  return {};
}

function applyMove(plan: Plan, { childIds, sectionId, from }: SectionMove): void {
  for (const child of childIds.flatMap((id) => plan.children.get(id) ?? [])) {
    const others = child.placements.filter((placement) => placement.from !== from);
    child.placements = [...others, { id: '', sectionId, from }].toSorted((a, b) =>
      a.from.localeCompare(b.from),
    );
  }
}

const sectionsOf = (occupants: Occupant[]) => [
  ...new Set(occupants.flatMap(({ sectionId }) => sectionId ?? [])),
];

/** What would be overbooked once these days are planned. It may be asked before they are written, or after. */
export async function checkRoom(scope: Scope, { days, move }: Wish): Promise<Overbooking> {
  const byDate = groupBy(days, ({ date }) => date);
  const dates = [...byDate.keys()].toSorted();
  const start = dates[0];
  const end = dates.at(-1);
  if (!start || !end) return {};
  const plan = await loadPlanWithHolds(scope, start, end);
  if (move) applyMove(plan, move);

  return firstFault(plan, scope.today, (date) => {
    const added = (byDate.get(date) ?? []).map(({ childId, hours }) =>
      occupantOf(plan, childId, date, hours),
    );
    if (added.length === 0) return undefined;
    const ids = new Set(added.map(({ childId }) => childId));
    plan.days.set(date, [
      ...(plan.days.get(date) ?? []).filter(({ childId }) => !ids.has(childId)),
      ...added,
    ]);
    return faultOn(plan, date, added, [...sectionsOf(added), null]);
  });
}

/** A move changes nothing for the centre as a whole, so only the new section is looked at. */
export async function checkMove(scope: Scope, move: SectionMove): Promise<Overbooking> {
  const plan = await loadPlanWithHolds(scope, move.from, addDays(move.from, limits.rangeDays));
  applyMove(plan, move);
  return firstFault(plan, scope.today, (date) => {
    const moved = comingOn(plan, date).filter(({ childId }) => move.childIds.includes(childId));
    for (const occupant of moved)
      occupant.sectionId = occupantOf(plan, occupant.childId, date, null).sectionId;
    return faultOn(plan, date, moved, [move.sectionId]);
  });
}

export async function checkChild(scope: Scope, childId: string): Promise<Overbooking> {
  const { date, hours } = assignments;
  const days = await scope.tx
    .select({ childId: assignments.childId, date, hours })
    .from(assignments)
    .where(
      and(eq(assignments.childId, childId), between(date, scope.today, addMonthsToDay(scope.today, 36))),
    );
  return checkRoom(scope, { days });
}
