import { instantAt } from '#contract/clock-time.ts';
import type { Day } from '#contract/days.ts';
import { now } from '#web/lib/clock.ts';
import { useMe } from '#web/lib/session.ts';
import { useTime } from '#web/lib/use-time.ts';

/**
 * Reads a time field that showed `shown`. Left as it was, it keeps its seconds, and its place in an hour
 * that happens twice. A time that has not come gives nothing.
 */
export function useTimeField(date: Day) {
  const { timeZone } = useMe().center;
  const time = useTime();
  return (typed: string, shown: string): string | undefined => {
    if (typed === time(shown)) return shown;
    const instant = instantAt(date, typed, timeZone, shown);
    return instant && instant <= now() ? instant.toISOString() : undefined;
  };
}
