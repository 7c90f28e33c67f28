import { and, isNull, sql, type SQL } from 'drizzle-orm';
import { addDays, addMonthsToDay, daysBetween, type Day } from '#contract/days.ts';
import type { Birthday, Dashboard } from '#contract/features/office/dashboard/endpoints.ts';
import type { Named } from '#contract/fields.ts';
import type { Span } from '#contract/hours.ts';
import { limits } from '#contract/limits.ts';
import type { Caller } from '#server/access/actor.ts';
import { peopleTables } from '#server/access/people.ts';
import type { Rule } from '#server/access/policy.ts';
import { isGuardian } from '#server/access/relationships.ts';
import { knowsChild, knowsNanny, readsChild } from '#server/access/rules.ts';
import { visits } from '#server/features/care/attendance/tables.ts';
import { centerSettings } from '#server/features/identity/centers/tables.ts';
import { dailyRates } from '#server/features/money/tariffs/tables.ts';
import { children } from '#server/features/people/children/tables.ts';
import { nannies } from '#server/features/people/nannies/tables.ts';
import { assignments } from '#server/features/planning/assignments/tables.ts';
import { calendarColumn, closedDaysOf, isAbsent, type Calendar } from '#server/features/planning/index.ts';
import { after, day } from '#server/platform/clock.ts';
import { alphabetically, jsonList, only, rowsOf } from '#server/platform/db/sql.ts';
import { ageTurned, figureOf, presenceFigures } from './rules.ts';

type Headcount = { now: number; monthAgo: number };
type DayCount = { date: Day; count: number; arrived: number };
type PlannedDay = { date: Day; nannyName: string | null; hours: Span[] | null };
type Ward = Named & { coming: PlannedDay[] };

function headcount(caller: Caller, people: 'children' | 'nannies', reach: Rule): SQL {
  const { now, today } = caller;
  const monthAgo = after(now, daysBetween(today, addMonthsToDay(today, -1)) * day).toISOString();
  const hasStarted = (date: Day) =>
    people === 'children' ? sql`coalesce(greatest(birth_date, entry_date) <= ${date}, true)` : sql`true`;
  return sql`(select json_build_object(
      'now', count(*) filter (where archived_at is null and ${hasStarted(today)}),
      'monthAgo', count(*) filter (where created_at <= ${monthAgo} and coalesce(archived_at > ${monthAgo}, true)
        and ${hasStarted(addMonthsToDay(today, -1))}))
    from ${peopleTables[people]} person where ${reach.where(caller, sql`person.id`)})`;
}

/**
 * Present means planned and not absent, until the centre records an arrival that day. Then it means arrived, except
 * to a guardian without authority, who is told only of the planning.
 */
function presenceCounts(caller: Caller): SQL {
  const { today } = caller;
  const recently = sql`date between ${addDays(today, -13)} and ${today}`;
  const seesArrivals = readsChild.where(caller, sql`child_id`);
  return jsonList<DayCount>(
    { date: sql`date`, count: sql`count`, arrived: sql`arrived` },
    sql`from (select date, count(*), count(*) filter (where came) as arrived from (
          select date, child_id, true as came from ${visits} where ${recently} and ${seesArrivals}
          union
          select date, child_id, false from ${assignments} where ${recently} and ${knowsChild.where(caller, sql`child_id`)}
            and not ${isAbsent(caller, sql`assignments.child_id`, sql`assignments.date`)}
and not (${seesArrivals} and date in (select date from ${visits} where ${recently}))) present
        where date < ${today} or child_id in (select id from ${children} where archived_at is null)
        group by date) days`,
  );
}

function family(caller: Caller): SQL {
  const coming = jsonList<PlannedDay>(
    { date: sql`a.date`, nannyName: sql`n.name`, hours: sql`a.hours` },
    sql`from ${assignments} a left join ${nannies} n on n.id = a.nanny_id
        where a.child_id = child.id and a.date >= ${caller.today} and not ${isAbsent(caller, sql`a.child_id`, sql`a.date`)}`,
    sql`a.date`,
  );
  return jsonList<Ward>(
    { id: sql`child.id`, name: sql`child.name`, coming },
    sql`from ${children} child where ${isGuardian(caller, sql`child.id`)}`,
    alphabetically(sql`child.name`),
  );
}

const setup = sql`json_build_object(
  'hasPlanning', exists (select 1 from ${assignments}),
  'hasSiret', exists (select 1 from ${centerSettings} where siret is not null or has_no_siret),
  'hasDailyRate', exists (select 1 from ${dailyRates}))`;

interface DashboardRow extends Required<Pick<Dashboard, 'setup'>> {
  children: Headcount;
  nannies: Headcount;
  counts: DayCount[];
  family: Ward[];
  calendar: Calendar;
}

export async function describeDashboard(caller: Caller): Promise<Dashboard> {
  const start = addDays(caller.today, -13);
  const end = addDays(caller.today, limits.rangeDays);
  const row = only(
    await rowsOf<DashboardRow>(
      caller.tx,
      sql`select ${headcount(caller, 'children', knowsChild)} as children,
            ${headcount(caller, 'nannies', knowsNanny)} as nannies,
            ${presenceCounts(caller)} as counts, ${family(caller)} as family, ${setup} as setup,
            ${calendarColumn(start, end)} as calendar`,
    ),
  );
  // A day may have been planned before the centre decided to close on it.
  const closed = new Set(closedDaysOf(row.calendar, start, end).map(({ date }) => date));
  const counts = new Map(
    row.counts.map(({ date, count, arrived }) => [date, closed.has(date) ? arrived : count]),
  );
  return {
    children: figureOf(row.children.now, row.children.monthAgo),
    nannies: figureOf(row.nannies.now, row.nannies.monthAgo),
    ...presenceFigures(counts, caller.today),
    hasArrivals: row.counts.some(({ date, arrived }) => date === caller.today && arrived > 0),
    family: row.family.map(({ id, name, coming }) => ({
      id,
      name,
      next: coming.find(({ date }) => !closed.has(date)) ?? null,
    })),
    setup: caller.actor.managesCenter ? row.setup : undefined,
  };
}

export async function findBirthdays(caller: Caller): Promise<Birthday[]> {
  const known = await caller.tx
    .select({ id: children.id, name: children.name, dob: children.birthDate })
    .from(children)
    .where(and(isNull(children.archivedAt), readsChild.where(caller, children.id)))
    .orderBy(alphabetically(children.name));
  return known.flatMap(({ id, name, dob }) => {
    const age = dob && ageTurned(dob, caller.today);
    return dob && age ? [{ id, name, dob, age }] : [];
  });
}
