import { sql } from 'drizzle-orm';
import { timeAt } from '#contract/clock-time.ts';
import { addDays, type Day } from '#contract/days.ts';
import type { Ratio, Roll } from '#contract/features/care/staffing/endpoints.ts';
import * as rules from '#contract/features/care/staffing/rules.ts';
import type { OpeningTerm } from '#contract/features/identity/centers/rules.ts';
import type { Group } from '#contract/features/people/children/rules.ts';
import { Section } from '#contract/features/people/sections/endpoints.ts';
import { compareNames } from '#contract/names.ts';
import type { Caller } from '#server/access/actor.ts';
import { sectionOn } from '#server/access/relationships.ts';
import { looksAfterChild } from '#server/access/rules.ts';
import { visits } from '#server/features/care/attendance/tables.ts';
import { centerSettings } from '#server/features/identity/centers/tables.ts';
import { openingColumn } from '#server/features/identity/index.ts';
import { children as childTable } from '#server/features/people/children/tables.ts';
import { sectionsColumn } from '#server/features/people/index.ts';
import { absences } from '#server/features/planning/absences/tables.ts';
import { assignments } from '#server/features/planning/assignments/tables.ts';
import { placesIn, calendarColumn, closedDaysOf, type Calendar } from '#server/features/planning/index.ts';
import { alphabetically, jsonList, only, rowsOf } from '#server/platform/db/sql.ts';
import { isMembersShift, personIdOf, team } from './people.ts';
import { shifts, walkers } from './tables.ts';

interface ChildRow {
  id: string;
  name: string;
  birthDate: Day | null;
  statedAge: number | null;
  statedGroup: Group | null;
  saidToWalk: boolean | null;
  sectionId: string | null;
  isCallers: boolean;
  today: 'here' | 'gone' | 'planned' | null;
  wasLeftOpen: boolean;
}

type Whereabouts = 'here' | 'left_open' | 'expected' | 'away';

interface AdultRow {
  id: string;
  name: string;
  arrivedAt: string;
  withChildren: boolean;
}

function whereaboutsOf({ today, wasLeftOpen }: ChildRow, isClosed: boolean): Whereabouts {
  if (today === 'here') return 'here';
  if (today === 'planned' && !isClosed) return 'expected';
  return wasLeftOpen && today !== 'gone' ? 'left_open' : 'away';
}

/** Who is where, in one statement. A child who was archived while here still has to be counted. */
export async function loadPresence(caller: Caller) {
  const { tx, today } = caller;
  const visited = (date: Day, condition = sql`true`) =>
    sql`child.id in (select child_id from ${visits} where date = ${date} and ${condition})`;
  const isHere = visited(today, sql`left_at is null`);
  const childList = jsonList<ChildRow>(
    {
      id: sql`child.id`,
      name: sql`child.name`,
      birthDate: sql`child.birth_date`,
      statedAge: sql`child.stated_age`,
      statedGroup: sql`child.stated_group`,
      saidToWalk: sql`walker.walks`,
      sectionId: sectionOn(sql`child.id`, today),
      isCallers: looksAfterChild.where(caller, sql`child.id`),
      today: sql`case when ${isHere} then 'here'
        when ${visited(today)} then 'gone'
        when child.id in (select child_id from ${assignments} where date = ${today})
          and child.id not in (select child_id from ${absences} where first_day <= ${today} and last_day >= ${today})
          then 'planned' end`,
      wasLeftOpen: visited(addDays(today, -1), sql`left_at is null`),
    },
    sql`from ${childTable} child left join ${walkers} walker on walker.child_id = child.id
        where (child.archived_at is null and coalesce(greatest(child.birth_date, child.entry_date) <= ${today}, true))
        or ${isHere}`,
    alphabetically(sql`child.name`),
  );
  const adultList = jsonList<AdultRow>(
    { id: sql`id`, name: sql`name`, arrivedAt: sql`arrived_at`, withChildren: sql`with_children` },
    sql`from (select distinct on (member.id) member.id, member.name, shift.arrived_at, shift.with_children
              from ${shifts} shift join ${team} member on ${isMembersShift}
              where shift.date = ${today} and shift.left_at is null and member.is_active) here`,
    alphabetically(sql`name`),
  );
  const {
    children: rows,
    adults,
    calendar,
    sections,
    opening,
    ...rule
  } = only(
    await rowsOf<
      Omit<rules.Structure, 'places'> & {
        sections: Section[];
        opening: OpeningTerm[];
        children: ChildRow[];
        adults: AdultRow[];
        calendar: Calendar;
      }
    >(
      tx,
      sql`select kind, ${sectionsColumn} as sections, ${openingColumn} as opening,
 ratio_rule as "ratioRule", ${childList} as children, ${adultList} as adults,
            ${calendarColumn(today, today)} as calendar
          from ${centerSettings}`,
    ),
  );

  const isClosed = closedDaysOf(calendar, today, today).length > 0;
  const describe = (child: ChildRow) => ({
    ...child,
    ...rules.ageAndWalkingOn(child, today),
    whereabouts: whereaboutsOf(child, isClosed),
  });
  const structure = { ...rule, places: placesIn({ opening, sections }, today) };
  return { structure, sections, adults, children: rows.map(describe) };
}

function bySection({
  structure,
  sections,
  adults,
  children,
}: Awaited<ReturnType<typeof loadPresence>>): Ratio['sections'] {
  const hereIn = (id: string) =>
    rules.headcountOf(
      children.filter(({ whereabouts, sectionId }) => whereabouts === 'here' && sectionId === id),
    );
  const required = new Map(sections.map(({ id }) => [id, rules.adultsByRatio(structure, hereIn(id))]));
  const sectionsOf = (adult: AdultRow) => ({
    sectionIds: sections.filter(({ nannyIds }) => nannyIds.includes(adult.id)).map(({ id }) => id),
  });
  const present = rules.spreadAdults(
    required,
    adults.filter(({ withChildren }) => withChildren).map(sectionsOf),
  );
  return sections.map((section) => ({
    ...section,
    children: hereIn(section.id).count,
    adults: present.get(section.id) ?? 0,
    requiredAdults: required.get(section.id) ?? 0,
  }));
}

export async function describeRatio(caller: Caller): Promise<Ratio> {
  const presence = await loadPresence(caller);
  const { structure, adults, children } = presence;
  const count = (...states: Whereabouts[]) =>
    rules.headcountOf(children.filter(({ whereabouts }) => states.includes(whereabouts)));
  const here = count('here');
  const toCome = count('here', 'expected');
  const own = adults.find(({ id }) => id === personIdOf(caller.actor));
  return {
    ...structure,
    sections: bySection(presence),
    peak: rules.peakOf(structure),
    children: here,
    adults: adults.filter(({ withChildren }) => withChildren).length,
    requiredAdults: rules.requiredAdults(structure, here),
    occupancy: rules.occupancyOf(structure, here.count),
    forecast: { children: toCome.count, requiredAdults: rules.requiredAdults(structure, toCome) },
    own: own
      ? { since: timeAt(own.arrivedAt, caller.center.timeZone), withChildren: own.withChildren }
      : null,
  };
}

/** "Zoé L.": enough to call a child, and to tell two Zoés apart. */
function shortName(name: string): string {
  const [first = '', ...others] = name.split(' ');
  return [first, ...others.map((word) => `${Array.from(word)[0]}.`)].join(' ');
}

export async function describeRoll(caller: Caller): Promise<Roll> {
  const { adults, children, sections } = await loadPresence(caller);
  const listed = (state: Whereabouts) =>
    children
      .filter(({ whereabouts, isCallers }) => whereabouts === state && (isCallers || state !== 'away'))
      .map(({ id, name, walks, isCallers, sectionId }) => ({
        id,
        walks,
        sectionId: sectionId ?? undefined,
        name: isCallers ? name : shortName(name),
      }))
      .toSorted((a, b) => compareNames(a.name, b.name));
  return {
    at: caller.now.toISOString(),
    children: listed('here'),
    expected: listed('expected'),
    leftOpen: listed('left_open'),
    away: listed('away'),
    sections,
    adults,
  };
}
