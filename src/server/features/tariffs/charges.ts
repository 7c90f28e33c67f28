import { sql } from 'drizzle-orm';
import { firstDayOf, lastDayOf, type Day, type Month } from '#contract/days.ts';
import { cents, sum, type Cents } from '#contract/money.ts';
import { calendarColumn } from '#server/features/closures/queries.ts';
import { closedDaysOf, type Calendar } from '#server/features/closures/rules.ts';
import type { Tx } from '#server/platform/db/driver.ts';
import { only, rowsOf } from '#server/platform/db/sql.ts';
import {
  billedDays,
  linesFor,
  rateOn,
  type Absence,
  type ChargeLine,
  type ChildFacts,
  type Terms,
} from './rules.ts';

interface MonthFacts extends Terms {
  planned: { childId: string; nannyId: string; days: Day[] }[];
  attended: { childId: string; days: Day[] }[];
  absences: (Absence & { childId: string })[];
}

/** One statement, so that the facts are all of the same moment, however many children there are. */
async function loadFacts(tx: Tx, month: Month, childId?: string): Promise<MonthFacts> {
  const [first, last] = [firstDayOf(month), lastDayOf(month)];
  const ofChild = childId ? sql`child_id = ${childId}` : sql`true`;
  const list = (query: ReturnType<typeof sql>) =>
    sql`(select coalesce(json_agg(item), '[]') from (${query}) item)`;
  const { calendar, ...facts } = only(
    await rowsOf<Omit<MonthFacts, 'closedDays'> & { calendar: Calendar }>(
      tx,
      sql`select illness_waiting_days as "illnessWaitingDays",
        ${list(sql`select from_day as "from", amount from daily_rates order by from_day`)} as rates,
        ${calendarColumn(first, last)} as calendar,
        ${list(sql`select child_id as "childId", nanny_id as "nannyId", array_agg(date) as days from assignments
                   where date between ${first} and ${last} and ${ofChild} group by child_id, nanny_id`)} as planned,
        ${list(sql`select child_id as "childId", array_agg(date) as days from visits
                   where date between ${first} and ${last} and ${ofChild} group by child_id`)} as attended,
        ${list(sql`select child_id as "childId", first_day as "firstDay", last_day as "lastDay", reason, excused
                   from absences where first_day <= ${last} and ${ofChild}
                     and last_day >= ${first}::date - illness_waiting_days`)} as absences
      from center_settings`,
    ),
  );
  return { ...facts, closedDays: closedDaysOf(calendar, first, last).map(({ date }) => date) };
}

export interface MonthCharges {
  /** Only children with a billed day are in it. */
  byChild: Map<string, ChargeLine[]>;
  /** The charge for the billed days that are assigned to a nanny. */
  ofNanny: (nannyId: string) => Cents;
}

/** What each child's month costs as the facts stand. Every amount that the product shows starts here. */
export async function monthCharges(tx: Tx, month: Month, childId?: string): Promise<MonthCharges> {
  const facts = await loadFacts(tx, month, childId);

  const children = new Map<string, ChildFacts>();
  function factsOf(id: string): ChildFacts {
    const child = children.get(id) ?? { planned: [], attended: [], absences: [] };
    children.set(id, child);
    return child;
  }
  for (const row of facts.planned) factsOf(row.childId).planned.push(...row.days);
  for (const row of facts.attended) factsOf(row.childId).attended.push(...row.days);
  for (const row of facts.absences) factsOf(row.childId).absences.push(row);

  const byChild = new Map<string, ChargeLine[]>();
  for (const [id, child] of children) {
    const days = billedDays(child, facts);
    if (days.length > 0) byChild.set(id, linesFor(days, facts.rates));
  }

  const isBilled = (id: string, day: Day) => byChild.get(id)?.some((line) => line.days.includes(day));
  return {
    byChild,
    ofNanny: (nannyId) =>
      sum(
        facts.planned
          .filter((row) => row.nannyId === nannyId)
          .flatMap((row) =>
            row.days.map((day) => (isBilled(row.childId, day) ? rateOn(facts.rates, day) : cents(0))),
          ),
      ),
  };
}
