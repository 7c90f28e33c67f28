import { sql } from 'drizzle-orm';
import { timeAt } from '#contract/clock-time.ts';
import { eachDay, firstDayOf, lastDayOf, type Day, type Month } from '#contract/days.ts';
import type { Shift } from '#contract/features/care/staffing/endpoints.ts';
import { minutesBetween } from '#contract/features/care/staffing/rules.ts';
import type { Caller } from '#server/access/actor.ts';
import { closedDaysIn } from '#server/features/planning/index.ts';
import { alphabetically, jsonList, rowsOf } from '#server/platform/db/sql.ts';
import { findMembers } from './queries.ts';

export type Stay = Pick<Shift, 'date' | 'arrival' | 'departure' | 'minutes'>;

export interface SheetRow {
  name: string;
  /** In order. */
  stays: Stay[];
  /** What a day without a stay was. */
  marks: Map<Day, 'absent' | 'planned'>;
}

export interface Sheet {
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
export async function loadSheet(caller: Caller, month: Month): Promise<Sheet> {
  const [first, last] = [firstDayOf(month), lastDayOf(month)];
  const { timeZone } = caller.center;
  const inMonth = sql`date between ${first} and ${last}`;
  const visitList = jsonList<ChildRow['visits'][number]>(
    { date: sql`date`, arrivedAt: sql`arrived_at`, leftAt: sql`left_at` },
    sql`from visits where child_id = child.id and ${inMonth}`,
    sql`arrived_at`,
  );
  const plannedList = jsonList<ChildRow['planned'][number]>(
    {
      date: sql`date`,
      isAbsent: sql`exists (select 1 from away where away.child_id = child.id and date between first_day and last_day)`,
    },
    sql`from assignments where child_id = child.id and ${inMonth}`,
  );
  const rows = await rowsOf<ChildRow>(
    caller.tx,
    sql`with away as materialized (select * from absences where first_day <= ${last} and last_day >= ${first})
        select name, ${visitList} as visits, ${plannedList} as planned from children child
        where id in (select child_id from visits where ${inMonth} union select child_id from assignments where ${inMonth})
        order by ${alphabetically(sql`name`)}`,
  );
  const closed = new Set((await closedDaysIn(caller.tx, first, last)).map(({ date }) => date));
  const members = await findMembers(caller, inMonth);

  return {
    month,
    days: eachDay(first, last),
    closed,
    children: rows.map(({ name, visits, planned }) => ({
      name,
      stays: visits.map(({ date, arrivedAt, leftAt }) => ({
        date,
        arrival: timeAt(arrivedAt, timeZone),
        departure: leftAt && timeAt(leftAt, timeZone),
        minutes: leftAt ? minutesBetween(arrivedAt, leftAt) : null,
      })),
      marks: new Map(
        planned
          .filter(({ date }) => !closed.has(date))
          .map(({ date, isAbsent }) => [date, isAbsent ? 'absent' : 'planned']),
      ),
    })),
    staff: members
      .filter(({ shifts }) => shifts.length > 0)
      .map(({ name, shifts }) => ({ name, stays: shifts, marks: new Map() })),
  };
}
