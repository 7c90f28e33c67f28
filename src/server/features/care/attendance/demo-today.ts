import { randomUUID } from 'node:crypto';
import { sql } from 'drizzle-orm';
import { instantAt } from '#contract/clock-time.ts';
import type { Day } from '#contract/days.ts';
import type { Input } from '#contract/endpoint.ts';
import type * as log from '#contract/features/care/daily-log/endpoints.ts';
import { addEntry } from '#server/features/care/daily-log/commands.ts';
import { minute } from '#server/platform/clock.ts';
import { startOfDay } from '#server/platform/day-range.ts';
import { rowsOf } from '#server/platform/db/sql.ts';
import type { Scope } from '#server/platform/scope.ts';
import { recordEvent } from './commands.ts';

type Details = Omit<Input<typeof log.addEntry>, 'id' | 'childId' | 'at'>;
type Planned = Record<'childId' | 'nannyName', string> & { date: Day; parentName: string | null };

const usualDay: [string, Details][] = [
  ['09:20', { kind: 'mood', mood: 'happy' }],
  ['10:15', { kind: 'nappy', nappy: 'wet' }],
  ['11:35', { kind: 'meal', eaten: 'all' }],
  ['12:40', { kind: 'nap' }],
  ['15:45', { kind: 'meal', eaten: 'half', note: 'Compote de poires et pain.' }],
];

/** The hours between which the demo's day is worth a look: everyone has come, and no one has left. */
const [liveliestFrom, liveliestTo] = ['10:50', '17:10'];

/**
 * The demo is built once a day, at any hour. At night its morning is squeezed in since midnight, and in the
 * evening no one has gone home yet. Gives nothing for a time that has not come.
 */
function momentOf({ now, today, center }: Scope, date: Day, time: string, late: number): string | undefined {
  const at = (day: Day, hour: string) => (instantAt(day, hour, center.timeZone) ?? now).getTime();
  const instant = at(date, time) + late * minute;
  if (date < today) return new Date(instant).toISOString();
  const shown = Math.min(Math.max(now.getTime(), at(today, liveliestFrom)), at(today, liveliestTo));
  if (instant >= shown) return undefined;
  const midnight = startOfDay(today, center.timeZone).getTime();
  const pace = Math.min(1, (now.getTime() - midnight) / (shown - midnight));
  return new Date(midnight + (instant - midnight) * pace).toISOString();
}

/** The last day of care, and today as far as it has gone. One of the demo nanny's children is left to check in. */
export async function seedToday(scope: Scope): Promise<void> {
  const { tx, today } = scope;
  const planned = await rowsOf<Planned>(
    tx,
    sql`select a.date, a.child_id as "childId", n.name as "nannyName",
          (select p.first_name || ' ' || p.last_name from guardianships g join parents p on p.id = g.parent_id
           where g.child_id = a.child_id order by g.position limit 1) as "parentName"
        from assignments a join nannies n on n.id = a.nanny_id join children c on c.id = a.child_id
        where a.date between (select max(date) from assignments where date < ${today}) and ${today}
          and not (a.date = ${today} and c.name like 'David %')
          and not exists (
            select 1 from absences where child_id = a.child_id and a.date between first_day and last_day)
        order by a.date, c.name desc`,
  );

  for (const [rank, { childId, date, nannyName, parentName }] of planned.entries()) {
    const author = { ...scope, actor: { name: nannyName } };
    const past = (time: string) => momentOf(scope, date, time, (rank * 7) % 30);
    const [arrivedAt, leftAt] = [past('08:05'), past('17:15')];
    if (arrivedAt) await recordEvent(author, { id: randomUUID(), childId, type: 'arrival', at: arrivedAt });
    for (const [time, details] of usualDay) {
      const at = past(time);
      if (at) await addEntry(author, { id: randomUUID(), childId, at, endedAt: past('14:15'), ...details });
    }
    const departure = { id: randomUUID(), childId, type: 'departure', collectedBy: parentName } as const;
    if (leftAt) await recordEvent(author, { ...departure, at: leftAt });
  }
}
