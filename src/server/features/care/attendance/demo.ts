import { sql } from 'drizzle-orm';
import { instantAt } from '#contract/clock-time.ts';
import type { Day } from '#contract/days.ts';
import type { Span } from '#contract/hours.ts';
import { sectionOn } from '#server/access/relationships.ts';
import { children, guardianships } from '#server/features/people/children/tables.ts';
import { nannies } from '#server/features/people/nannies/tables.ts';
import { parents, parentNameIn } from '#server/features/people/parents/tables.ts';
import { sectionStaff } from '#server/features/people/sections/tables.ts';
import { absences } from '#server/features/planning/absences/tables.ts';
import { assignments } from '#server/features/planning/assignments/tables.ts';
import { after, minute } from '#server/platform/clock.ts';
import { rowsOf } from '#server/platform/db/sql.ts';
import type { Scope } from '#server/platform/scope.ts';
import { insertPastVisits } from './past-visits.ts';

export interface DemoDay {
  date: Day;
  childId: string;
  hours: Span;
  authorName: string;
  parentName: string | null;
  /** The last day of care, or today. */
  isRecent: boolean;
}

/** The planned days up to today, less the absences. */
export function findDemoDays({ tx, today }: Scope): Promise<DemoDay[]> {
  return rowsOf<DemoDay>(
    tx,
    sql`select a.date, a.child_id as "childId", a.hours -> 0 as hours,
      coalesce(n.name, (select min(name) from ${nannies} join ${sectionStaff} on nanny_id = id
        where section_id = ${sectionOn(sql`a.child_id`, sql`a.date`)})) as "authorName",
      (select ${parentNameIn('p')} from ${guardianships} g join ${parents} p on p.id = g.parent_id
        where g.child_id = a.child_id order by g.position limit 1) as "parentName",
      a.date >= (select max(date) from ${assignments} where date < ${today}) as "isRecent"
    from ${assignments} a left join ${nannies} n on n.id = a.nanny_id join ${children} c on c.id = a.child_id
    where a.date <= ${today} and not (a.date = ${today} and c.name like 'David %')
      and not exists (select 1 from ${absences} where child_id = a.child_id and a.date between first_day and last_day)
    order by a.date, c.name desc`,
  );
}

/** Children come a little after their hour and leave a little before it, but for a few who stay late. */
export function realTimesOf({ center, now }: Scope, { date, hours }: DemoDay, rank: number) {
  const drift = (rank * 7) % 23;
  const at = (time: string, minutes: number) =>
    after(instantAt(date, time, center.timeZone) ?? now, minutes * minute);
  return { arrivedAt: at(hours.start, drift), leftAt: at(hours.end, rank % 61 === 0 ? 10 : -drift) };
}

export async function seedPastDays(scope: Scope, days: DemoDay[]): Promise<void> {
  await insertPastVisits(
    scope,
    days.map((day, rank) => ({ ...day, ...realTimesOf(scope, day, rank) })),
  );
}
