import { sql, type SQL } from 'drizzle-orm';
import { eachDay, type Day } from '#contract/days.ts';
import {
  openingOn,
  placesOn,
  usualHoursOn,
  type OpeningTerm,
  type StructureKind,
} from '#contract/features/identity/centers/rules.ts';
import type { PlacedChild, Section } from '#contract/features/people/sections/endpoints.ts';
import { sectionIdOn } from '#contract/features/people/sections/rules.ts';
import { OccupancyDay } from '#contract/features/planning/occupancy/endpoints.ts';
import { timeOfMinute, type Span } from '#contract/hours.ts';
import { groupBy } from '#contract/lists.ts';
import { hasCome } from '#server/access/recent-care.ts';
import { centerSettings } from '#server/features/identity/centers/tables.ts';
import { openingColumn } from '#server/features/identity/index.ts';
import { children } from '#server/features/people/children/tables.ts';
import { placementsOf, sectionsColumn } from '#server/features/people/index.ts';
import { absences } from '#server/features/planning/absences/tables.ts';
import { assignments } from '#server/features/planning/assignments/tables.ts';
import { calendarColumn } from '#server/features/planning/closures/queries.ts';
import { closedDaysOf, type Calendar } from '#server/features/planning/closures/rules.ts';
import { jsonList, only, rowsOf } from '#server/platform/db/sql.ts';
import type { Scope } from '#server/platform/scope.ts';
import { during, halfHour, halfHoursOf, intervalOf, mostOf, stepsOf, type Interval } from './counting.ts';

/** One child on one day. */
export interface Occupant {
  childId: string;
  sectionId: string | null;
  stays: Interval[];
  /** Declared absent, and has not come. */
  isAbsent: boolean;
}

/** Who is planned when over a range of days, and how many places there are. */
export interface Plan {
  kind: StructureKind;
  opening: OpeningTerm[];
  sections: Section[];
  children: Map<string, Omit<PlacedChild, 'name'> & { hasLeft: boolean }>;
  closed: Set<Day>;
  days: Map<Day, Occupant[]>;
}

interface Row extends Pick<Plan, 'kind' | 'opening' | 'sections'> {
  calendar: Calendar;
  people: (PlacedChild & { hasLeft: boolean })[];
  planned: { childId: string; hours: Span[] | null; dates: string }[];
  missed: { childId: string; date: Day }[];
}

function selectPlan(start: Day, end: Day): SQL {
  const inRange = sql`date between ${start} and ${end}`;
  const people = jsonList<Omit<Row['people'][number], 'name'>>(
    {
      id: sql`child.id`,
      birthDate: sql`child.birth_date`,
      entryDate: sql`child.entry_date`,
      exitDate: sql`child.exit_date`,
      hasLeft: sql`child.archived_at is not null`,
      placements: placementsOf(sql`child.id`),
    },
    sql`from ${children} child where child.archived_at is null or child.id in (select child_id from ${assignments} where ${inRange})`,
  );
  // One item for all of a child's days with the same hours: a year has two hundred times fewer of those than days.
  const planned = jsonList<Row['planned'][number]>(
    { childId: sql`child_id`, hours: sql`hours`, dates: sql`dates` },
    sql`from (select child_id, hours, string_agg(date::text, ' ') as dates from ${assignments}
      where ${inRange} group by child_id, hours) alike`,
  );
  const missed = jsonList<Row['missed'][number]>(
    { childId: sql`day.child_id`, date: sql`day.date` },
    sql`from ${absences} away join ${assignments} day on day.child_id = away.child_id and day.date between away.first_day and away.last_day
      where away.last_day >= ${start} and ${inRange} and not ${hasCome(sql`day.child_id`, sql`day.date`)}`,
  );
  return sql`select kind, ${openingColumn} as opening, ${sectionsColumn} as sections, ${calendarColumn(start, end)} as calendar,
    ${people} as people, ${planned} as planned, ${missed} as missed from ${centerSettings}`;
}

export function occupantOf(plan: Plan, childId: string, date: Day, hours: Span[] | null): Occupant {
  return {
    childId,
    sectionId: sectionIdOn(plan.children.get(childId)?.placements ?? [], date),
    stays: (hours ?? usualHoursOn(plan.opening, date)).map(intervalOf),
    isAbsent: false,
  };
}

/** In one statement. It covers every child, whoever asks, so only counts may leave it. */
export async function loadPlan({ tx }: Scope, start: Day, end: Day): Promise<Plan> {
  const { calendar, people, planned, missed, ...center } = only(
    await rowsOf<Row>(tx, selectPlan(start, end)),
  );
  const plan: Plan = {
    ...center,
    children: new Map(people.map((child) => [child.id, child])),
    closed: new Set(closedDaysOf(calendar, start, end).map(({ date }) => date)),
    days: new Map(eachDay(start, end).map((date) => [date, []])),
  };
  const absent = groupBy(missed, ({ childId }) => childId);
  for (const { childId, hours, dates } of planned) {
    const away = new Set(absent.get(childId)?.map(({ date }) => date));
    for (const date of dates.split(' ') as Day[]) {
      const occupant = occupantOf(plan, childId, date, hours);
      occupant.isAbsent = away.has(date);
      plan.days.get(date)?.push(occupant);
    }
  }
  return plan;
}

/** Those who take a place on a day, in a section or in the whole centre. Nobody does on a closed day. */
export function comingOn(plan: Plan, date: Day, sectionId?: string | null): Occupant[] {
  if (plan.closed.has(date)) return [];
  return (plan.days.get(date) ?? []).filter(
    (occupant) => !occupant.isAbsent && (!sectionId || occupant.sectionId === sectionId),
  );
}

export const staysOf = (occupants: readonly Occupant[]) => occupants.flatMap(({ stays }) => stays);

/** A centre that has given no places of its own has those of its sections. */
export function placesIn(
  { opening, sections }: Pick<Plan, 'opening' | 'sections'>,
  date: Day,
  sectionId?: string | null,
): number | null {
  if (sectionId) return sections.find(({ id }) => id === sectionId)?.places ?? null;
  return placesOn(opening, date) ?? (sections.reduce((total, { places }) => total + places, 0) || null);
}

export const openIntervalsOn = (plan: Plan, date: Day) =>
  plan.closed.has(date) ? [] : openingOn(plan.opening, date).map(intervalOf);

export function occupancyOn(plan: Plan, date: Day, sectionId?: string): OccupancyDay {
  const stays = staysOf(comingOn(plan, date, sectionId));
  const steps = stepsOf(stays);
  const places = placesIn(plan, date, sectionId);
  const slots = halfHoursOf([...openIntervalsOn(plan, date), ...stays]).map((at) => ({
    time: timeOfMinute(at),
    booked: mostOf(during(steps, [at, at + halfHour])),
    places,
  }));
  return { date, slots };
}
