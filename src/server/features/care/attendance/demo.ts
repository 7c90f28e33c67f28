import { sql } from 'drizzle-orm';
import { instantAt } from '#contract/clock-time.ts';
import type { Day } from '#contract/days.ts';
import { groupBy } from '#contract/lists.ts';
import { after, minute } from '#server/platform/clock.ts';
import { rowsOf } from '#server/platform/db/sql.ts';
import type { Scope } from '#server/platform/scope.ts';
import { insertPastVisits } from './past-visits.ts';

/** Times for the days before those of `seedToday`. Children leave before 17:00, but for a few who stay late. */
export async function seedPastDays(scope: Scope): Promise<void> {
  const { tx, today, now, center } = scope;
  const planned = await rowsOf<{ childId: string; date: Day; authorName: string }>(
    tx,
    sql`select a.date, a.child_id as "childId", n.name as "authorName"
        from assignments a join nannies n on n.id = a.nanny_id join children c on c.id = a.child_id
        where a.date < (select max(date) from assignments where date < ${today})
          and not exists (
            select 1 from absences where child_id = a.child_id and a.date between first_day and last_day)
        order by a.date, c.name`,
  );
  const past = [...groupBy(planned, ({ date }) => date)].flatMap(([date, children], index) => {
    const opening = instantAt(date, '08:00', center.timeZone) ?? now;
    return children.map((child, rank) => {
      const drift = (index * 11 + rank * 7) % 45;
      const stay = drift === 0 ? 610 : 495 + drift;
      return { ...child, arrivedAt: after(opening, drift * minute), leftAt: after(opening, stay * minute) };
    });
  });
  await insertPastVisits(scope, past);
}
