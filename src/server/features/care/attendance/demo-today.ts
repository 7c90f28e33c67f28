import { randomUUID } from 'node:crypto';
import { instantAt } from '#contract/clock-time.ts';
import type { Input } from '#contract/endpoint.ts';
import type * as log from '#contract/features/care/daily-log/endpoints.ts';
import { addEntry } from '#server/features/care/daily-log/commands.ts';
import { after, minute } from '#server/platform/clock.ts';
import type { Scope } from '#server/platform/scope.ts';
import { recordEvent } from './commands.ts';
import { realTimesOf, type DemoDay } from './demo.ts';

type Details = Omit<Input<typeof log.addEntry>, 'id' | 'childId' | 'at'>;

const usualDay: [string, Details][] = [
  ['09:25', { kind: 'mood', mood: 'happy' }],
  ['10:15', { kind: 'nappy', nappy: 'wet' }],
  ['11:35', { kind: 'meal', eaten: 'all' }],
  ['12:40', { kind: 'nap' }],
  ['15:45', { kind: 'meal', eaten: 'half', note: 'Compote de poires et pain.' }],
];

/** The last day of care, and today as far as it has gone. One of the demo nanny's children is left to check in. */
export async function seedRecentDays(scope: Scope, days: DemoDay[]): Promise<void> {
  const { now, center } = scope;
  for (const [rank, day] of days.entries()) {
    const { childId, date, authorName, parentName } = day;
    const author = { ...scope, actor: { name: authorName } };
    const { arrivedAt, leftAt } = realTimesOf(scope, day, rank + 1);
    function during(time: string): string | undefined {
      const at = after(instantAt(date, time, center.timeZone) ?? now, ((rank * 7) % 30) * minute);
      return at < now && at < leftAt ? at.toISOString() : undefined;
    }

    await recordEvent(author, { id: randomUUID(), childId, type: 'arrival', at: arrivedAt.toISOString() });
    for (const [time, details] of usualDay) {
      const at = during(time);
      if (at) await addEntry(author, { id: randomUUID(), childId, at, endedAt: during('14:15'), ...details });
    }
    const departure = { id: randomUUID(), childId, type: 'departure', collectedBy: parentName } as const;
    if (leftAt < now) await recordEvent(author, { ...departure, at: leftAt.toISOString() });
  }
}
