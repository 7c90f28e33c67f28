import { and, isNull, sql, type SQL } from 'drizzle-orm';
import { addDays, addMonthsToDay, daysBetween, type Day } from '#contract/days.ts';
import type { Birthday, Dashboard } from '#contract/features/dashboard/endpoints.ts';
import { limits } from '#contract/limits.ts';
import type { Caller } from '#server/access/actor.ts';
import type { Rule } from '#server/access/policy.ts';
import { isGuardian } from '#server/access/relationships.ts';
import { knowsChild, knowsNanny, readsChild } from '#server/access/rules.ts';
import { children } from '#server/features/children/tables.ts';
import { closedDaysIn } from '#server/features/closures/queries.ts';
import { after, day } from '#server/platform/clock.ts';
import { alphabetically, jsonList, only, rowsOf } from '#server/platform/db/sql.ts';
import { ageTurned, figureOf, presenceFigures } from './rules.ts';

type Headcount = { now: number; monthAgo: number };

function headcount(caller: Caller, people: 'children' | 'nannies', reach: Rule): SQL {
  const { now, today } = caller;
  const monthAgo = after(now, daysBetween(today, addMonthsToDay(today, -1)) * day).toISOString();
  return sql`(select json_build_object(
      'now', count(*) filter (where archived_at is null),
      'monthAgo', count(*) filter (where created_at <= ${monthAgo} and coalesce(archived_at > ${monthAgo}, true)))
    from ${sql.identifier(people)} person where ${reach.where(caller, sql`person.id`)})`;
}

/**
 * Present means planned, until the centre records an arrival that day. Then it means arrived, except
 * to a guardian without authority, who is told only of the planning.
 */
function presenceCounts(caller: Caller, isOpen: SQL): SQL {
  const { today } = caller;
  const recently = sql`date between ${addDays(today, -13)} and ${today}`;
  const seesArrivals = readsChild.where(caller, sql`child_id`);
  return jsonList<{ date: Day; count: number }>(
    { date: sql`date`, count: sql`count` },
    sql`from (select date, count(*) from (
          select date, child_id from visits where ${recently} and ${seesArrivals}
          union
          select date, child_id from assignments where ${recently} and ${isOpen} and ${knowsChild.where(caller, sql`child_id`)}
            and not (${seesArrivals} and date in (select date from visits where ${recently}))) present
        where date < ${today} or child_id in (select id from children where archived_at is null)
        group by date) days`,
  );
}

function family(caller: Caller, isOpen: SQL): SQL {
  const next = sql`(select json_build_object('date', a.date, 'nannyName', n.name)
    from assignments a join nannies n on n.id = a.nanny_id
    where a.child_id = child.id and a.date >= ${caller.today} and ${isOpen} order by a.date limit 1)`;
  return jsonList<Dashboard['family'][number]>(
    { id: sql`child.id`, name: sql`child.name`, next },
    sql`from children child where ${isGuardian(caller, sql`child.id`)}`,
    alphabetically(sql`child.name`),
  );
}

const setup = sql`json_build_object(
  'hasPlanning', exists (select 1 from assignments),
  'hasSiret', exists (select 1 from center_settings where siret is not null),
  'hasDailyRate', exists (select 1 from daily_rates))`;

interface DashboardRow extends Required<Pick<Dashboard, 'family' | 'setup'>> {
  children: Headcount;
  nannies: Headcount;
  counts: { date: Day; count: number }[];
}

export async function describeDashboard(caller: Caller): Promise<Dashboard> {
  // A day may have been planned before the centre decided to close on it.
  const closed = await closedDaysIn(
    caller.tx,
    addDays(caller.today, -13),
    addDays(caller.today, limits.rangeDays),
  );
  const isOpen = sql`date <> all(${`{${closed.map(({ date }) => date).join(',')}}`}::text::date[])`;
  const row = only(
    await rowsOf<DashboardRow>(
      caller.tx,
      sql`select ${headcount(caller, 'children', knowsChild)} as children,
            ${headcount(caller, 'nannies', knowsNanny)} as nannies,
            ${presenceCounts(caller, isOpen)} as counts, ${family(caller, isOpen)} as family, ${setup} as setup`,
    ),
  );
  return {
    children: figureOf(row.children.now, row.children.monthAgo),
    nannies: figureOf(row.nannies.now, row.nannies.monthAgo),
    ...presenceFigures(new Map(row.counts.map(({ date, count }) => [date, count])), caller.today),
    family: row.family,
    setup: caller.actor.isAdmin ? row.setup : undefined,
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
