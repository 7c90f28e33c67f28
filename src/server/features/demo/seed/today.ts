import { randomUUID } from 'node:crypto';
import { sql } from 'drizzle-orm';
import { instantAt } from '#contract/clock-time.ts';
import { addDays, type Day } from '#contract/days.ts';
import type { Input } from '#contract/endpoint.ts';
import type * as log from '#contract/features/daily-log/endpoints.ts';
import { recordEvent } from '#server/features/attendance/commands.ts';
import { addEntry } from '#server/features/daily-log/commands.ts';
import { after, minute } from '#server/platform/clock.ts';
import { rowsOf } from '#server/platform/db/sql.ts';
import type { Scope } from '#server/platform/scope.ts';
import type { Cast } from './people.ts';

type Details = Omit<Input<typeof log.addEntry>, 'id' | 'childId' | 'at'>;
type Planned = Record<'childId' | 'nannyName', string> & { date: Day; parentName: string | null };

const usualDay: [string, Details][] = [
  ['09:20', { kind: 'mood', mood: 'happy' }],
  ['10:15', { kind: 'nappy', nappy: 'wet' }],
  ['11:35', { kind: 'meal', eaten: 'all' }],
  ['12:40', { kind: 'nap' }],
  ['15:45', { kind: 'meal', eaten: 'half', note: 'Compote de poires et pain.' }],
];

/** Yesterday, and today as far as it has gone. One child is left for the visitor to check in. */
export async function seedToday(scope: Scope, _cast: Cast): Promise<void> {
  const { tx, now, today, center } = scope;
  const planned = await rowsOf<Planned>(
    tx,
    sql`select a.date, a.child_id as "childId", n.name as "nannyName",
          (select p.first_name || ' ' || p.last_name from guardianships g join parents p on p.id = g.parent_id
           where g.child_id = a.child_id order by g.position limit 1) as "parentName"
        from assignments a join nannies n on n.id = a.nanny_id join children c on c.id = a.child_id
        where a.date between ${addDays(today, -1)} and ${today} and not exists (
          select 1 from absences where child_id = a.child_id and a.date between first_day and last_day)
        order by a.date, c.name desc`,
  );

  for (const [rank, { childId, date, nannyName, parentName }] of planned.slice(0, -1).entries()) {
    const author = { ...scope, actor: { name: nannyName } };
    function past(time: string): string | undefined {
      const instant = after(instantAt(date, time, center.timeZone) ?? now, ((rank * 7) % 30) * minute);
      return instant < now ? instant.toISOString() : undefined;
    }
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
