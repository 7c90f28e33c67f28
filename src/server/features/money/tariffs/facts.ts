import { sql, type SQL } from 'drizzle-orm';
import { addDays, firstDayOf, lastDayOf, type Day, type Month } from '#contract/days.ts';
import { maxWaitingDays, isBilledElsewhere } from '#contract/features/money/billing/rules.ts';
import { visits as visitTable } from '#server/features/care/attendance/tables.ts';
import { centerSettings } from '#server/features/identity/centers/tables.ts';
import { contracts as contractTable } from '#server/features/money/contracts/tables.ts';
import { psuColumn } from '#server/features/money/psu/queries.ts';
import { absences as absenceTable } from '#server/features/planning/absences/tables.ts';
import { assignments } from '#server/features/planning/assignments/tables.ts';
import {
  calendarColumn,
  closedDaysOf,
  type Calendar,
  type AcceptedHours,
  acceptedHoursColumn,
  standingSpans,
} from '#server/features/planning/index.ts';
import type { Tx } from '#server/platform/db/driver.ts';
import { only, rowsOf } from '#server/platform/db/sql.ts';
import { centers } from '#server/platform/db/tables.ts';
import type { ChildMonthFacts, MonthTerms } from './child-month.ts';
import type { Contract } from './claims.ts';
import { formerHolderDays, nextHolderDays } from './claims.ts';
import { staysOf, type Visit } from './half-hours.ts';
import type { Absence } from './rules.ts';
import { billingRules, dailyRates, dayPayers as dayPayerTable } from './tables.ts';

interface Row extends Omit<MonthTerms, 'closedDays'> {
  timeZone: string;
  billedElsewhereUntil: Month | null;
  calendar: Calendar;
  planned: { childId: string; nannyId: string | null; days: Day[] }[];
  attended: { childId: string; days: Day[] }[];
  absences: (Absence & { childId: string })[];
  contracts: Contract[];
  visits: (Visit & { childId: string })[];
  booked: AcceptedHours[];
  dayPayers: (ChildMonthFacts['dayPayers'][number] & { childId: string })[];
}

export interface MonthFacts {
  terms: MonthTerms;
  isBilledElsewhere: boolean;
  children: Map<string, ChildMonthFacts>;
  planned: { childId: string; nannyId: string | null; days: Day[] }[];
}

interface Wanted {
  childIds?: string[];
}

const list = (query: SQL) => sql`(select coalesce(json_agg(item), '[]') from (${query}) item)`;

type Span = Record<'eve' | 'first' | 'last', Day>;

function selectFacts({ eve, first, last, childIds }: Span & Wanted) {
  const ofChild = childIds ? sql`child_id = any(${sql.param(childIds)})` : sql`true`;
  // Prices need the times only of the children who are billed by the hour.
  const isTimed = sql`child_id in (select child_id from running where tariff <> 'per_day')`;
  const days = sql`array_agg(distinct date)`;
  // A guardian whose contract is over may still owe a day, while the child has one in another name.
  return sql<Row>`with current as (
      select * from ${contractTable} where first_day <= ${last}::date + ${sql.raw(String(nextHolderDays))}
        and coalesce(ended_on, last_day) >= ${eve} and ${ofChild}),
    running as (select * from current union all select * from ${contractTable} former
      where parent_id is not null and coalesce(ended_on, last_day) < ${eve}
        and coalesce(ended_on, last_day) >= ${first}::date - ${sql.raw(String(formerHolderDays))}
        and exists (select from current
          where child_id = former.child_id and parent_id is distinct from former.parent_id))
    select ${list(sql`select rule, from_day as "from", value from ${billingRules} order by from_day`)} as rules,
      ${list(sql`select child_id as "childId", date, parent_id as "parentId" from ${dayPayerTable}
        where date between ${first} and ${last} and ${ofChild}`)} as "dayPayers",
      (select time_zone from ${centers} where centers.id = center_settings.center_id) as "timeZone",
    billed_elsewhere_until as "billedElsewhereUntil",
      ${list(sql`select from_day as "from", amount from ${dailyRates} order by from_day`)} as rates,
      ${calendarColumn(first, last)} as calendar,
    ${acceptedHoursColumn(first, last, childIds)} as booked,
      ${psuColumn(sql`parent_id in (select coalesce(running.parent_id, household_parent_id) from running)`)} as psu,
      ${list(sql`select id, child_id as "childId", parent_id as "parentId", kind, tariff, weeks,
          month_weights as "monthWeights", settling_in as "settlingIn",
                   household_parent_id as "householdParentId", first_day as "firstDay", last_day as "lastDay",
                   ended_on as "endedOn", end_reason as "endReason", cycle_start as "cycleStart",
                   closed_days as "closedDays", hourly_rate as "hourlyRate",
      is_placed as "isPlaced", billed_elsewhere as "billedElsewhere"
                 from running`)} as contracts,
      ${list(sql`select child_id as "childId", nanny_id as "nannyId", ${days} as days from ${assignments}
                 where date between ${first} and ${last} and ${ofChild} group by child_id, nanny_id`)} as planned,
      ${list(sql`select child_id as "childId", ${days} as days from ${visitTable}
                 where date between ${first} and ${last} and ${ofChild} group by child_id`)} as attended,
      ${list(sql`select child_id as "childId", date, arrived_at as "arrivedAt", left_at as "leftAt" from ${visitTable}
                 where date between ${eve} and ${last} and ${ofChild} and ${isTimed}`)} as visits,
      ${list(sql`select child_id as "childId", first_day as "firstDay", last_day as "lastDay", reason, excused
                 from ${absenceTable} where first_day <= ${last} and ${ofChild}
                   and last_day >= ${first}::date - ${sql.raw(String(maxWaitingDays))}`)} as absences
    from ${centerSettings}`;
}

export const noFacts = (): ChildMonthFacts => ({
  planned: [],
  attended: [],
  absences: [],
  contracts: [],
  stays: [],
  dayPayers: [],
});

/** One statement, so that the facts are all of the same moment, however many children there are. */
export async function loadFacts(tx: Tx, month: Month, wanted: Wanted): Promise<MonthFacts> {
  const first = firstDayOf(month);
  const last = lastDayOf(month);
  // An amendment that starts on the 1st is settled in this month, and a visit may run past midnight into it.
  const eve = addDays(first, -1);
  const {
    timeZone,
    calendar,
    planned,
    attended,
    absences,
    contracts,
    visits,
    dayPayers,
    booked,
    billedElsewhereUntil,
    ...terms
  } = only(await rowsOf<Row>(tx, selectFacts({ eve, first, last, ...wanted })));

  const children = new Map<string, ChildMonthFacts>();
  function factsOf({ childId }: { childId: string }): ChildMonthFacts {
    const child = children.get(childId) ?? noFacts();
    children.set(childId, child);
    return child;
  }
  for (const row of planned) factsOf(row).planned.push(...row.days);
  for (const row of attended) factsOf(row).attended.push(...row.days);
  for (const row of absences) factsOf(row).absences.push(row);
  for (const row of contracts) factsOf(row).contracts.push(row);
  for (const row of dayPayers) factsOf(row).dayPayers.push(row);
  for (const row of booked) {
    const spans = standingSpans(row);
    if (spans.length > 0) (factsOf(row).booked ??= []).push({ ...row, spans });
  }
  for (const row of visits) {
    factsOf(row).stays.push(...staysOf(row, timeZone).filter(({ date }) => first <= date && date <= last));
  }

  const closedDays = closedDaysOf(calendar, first, last).map(({ date }) => date);
  return {
    terms: { ...terms, closedDays },
    children,
    planned,
    isBilledElsewhere: isBilledElsewhere(month, billedElsewhereUntil),
  };
}
