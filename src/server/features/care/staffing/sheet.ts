import { sql } from 'drizzle-orm';
import { eachDay, firstDayOf, lastDayOf, type Day, type Month } from '#contract/days.ts';
import type { Shift } from '#contract/features/care/staffing/endpoints.ts';
import type { Caller } from '#server/access/actor.ts';
import { sectionOn } from '#server/access/relationships.ts';
import { visits as visitTable } from '#server/features/care/attendance/tables.ts';
import { children } from '#server/features/people/children/tables.ts';
import { describeSection } from '#server/features/people/index.ts';
import { absences } from '#server/features/planning/absences/tables.ts';
import { assignments } from '#server/features/planning/assignments/tables.ts';
import { closedDaysIn } from '#server/features/planning/index.ts';
import { alphabetically, jsonList, rowsOf } from '#server/platform/db/sql.ts';
import { findMembers, clockTimesOf } from './queries.ts';

export type Stay = Pick<Shift, 'date' | 'arrival' | 'departure' | 'minutes'>;

export interface SheetRow {
  name: string;
  /** In order. */
  stays: Stay[];
  /** What a day without a stay was. */
  marks: Map<Day, 'absent' | 'planned'>;
}

export interface Sheet {
  sectionName?: string;
  month: Month;
  days: Day[];
  closed: Set<Day>;
  children: SheetRow[];
  staff: SheetRow[];
}

interface ChildRow {
  name: string;
  visits: { date: Day; arrivedAt: string; leftAt: string | null }[];
  planned: { date: Day; isAbsent: boolean }[];
}

/** Every child who was planned or came that month, even one who has left since. */
export async function loadSheet(caller: Caller, month: Month, sectionId?: string): Promise<Sheet> {
  const section = sectionId ? await describeSection(caller, sectionId, 'sectionId') : undefined;
  const first = firstDayOf(month);
  const last = lastDayOf(month);
  const inMonth = sql`date between ${first} and ${last}`;
  const isListed = section
    ? sql`${inMonth} and ${sectionOn(sql`day.child_id`, sql`day.date`)} = ${section.id}`
    : inMonth;
  const visitList = jsonList<ChildRow['visits'][number]>(
    { date: sql`date`, arrivedAt: sql`arrived_at`, leftAt: sql`left_at` },
    sql`from ${visitTable} day where child_id = child.id and ${isListed}`,
    sql`arrived_at`,
  );
  const plannedList = jsonList<ChildRow['planned'][number]>(
    {
      date: sql`date`,
      isAbsent: sql`exists (select 1 from away where away.child_id = child.id and date between first_day and last_day)`,
    },
    sql`from ${assignments} day where child_id = child.id and ${isListed}`,
  );
  const rows = await rowsOf<ChildRow>(
    caller.tx,
    sql`with away as materialized (select * from ${absences} where first_day <= ${last} and last_day >= ${first})
        select name, ${visitList} as visits, ${plannedList} as planned from ${children} child
        where id in (select child_id from ${visitTable} day where ${isListed} union select child_id from ${assignments} day where ${isListed})
        order by ${alphabetically(sql`name`)}`,
  );
  const closed = new Set((await closedDaysIn(caller.tx, first, last)).map(({ date }) => date));
  const members = await findMembers(caller, inMonth);

  return {
    month,
    sectionName: section?.name,
    days: eachDay(first, last),
    closed,
    children: rows.map(({ name, visits, planned }) => ({
      name,
      stays: visits.map((visit) => ({ date: visit.date, ...clockTimesOf(caller, visit) })),
      marks: new Map(
        planned
          .filter(({ date }) => !closed.has(date))
          .map(({ date, isAbsent }) => [date, isAbsent ? 'absent' : 'planned']),
      ),
    })),
    staff: members
      .filter(({ id, shifts }) => shifts.length > 0 && (section?.nannyIds.includes(id) ?? true))
      .map(({ name, shifts }) => ({ name, stays: shifts, marks: new Map() })),
  };
}
