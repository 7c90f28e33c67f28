import { dayAt, type Day } from './days.ts';

const formats = new Map<string, Intl.DateTimeFormat>();

/** What a clock in `timeZone` shows at that instant, as `HH:MM`. */
export function timeAt(instant: Date | string, timeZone: string): string {
  let format = formats.get(timeZone);
  if (!format) {
    format = new Intl.DateTimeFormat('en-GB', {
      timeZone,
      hour: '2-digit',
      minute: '2-digit',
      hourCycle: 'h23',
    });
    formats.set(timeZone, format);
  }
  return format.format(new Date(instant));
}

const oneDay = 86_400_000;

/**
 * The instant at which clocks show `time` on `day`. An hour that happens twice gives the one closer to
 * `near`, or else the first. An hour that is skipped gives nothing.
 */
export function instantAt(day: Day, time: string, timeZone: string, near?: Date | string): Date | undefined {
  const asUtc = (shownDay: Day, shownTime: string) => Date.parse(`${shownDay}T${shownTime}:00Z`);
  const offsetAt = (instant: Date) => asUtc(dayAt(instant, timeZone), timeAt(instant, timeZone)) - +instant;
  const shown = asUtc(day, time);
  if (Number.isNaN(shown)) return undefined;
  // Without `near`, the instant closest to the day before is the first.
  const aim = near ? +new Date(near) : shown - oneDay;
  const distance = (instant: Date) => Math.abs(+instant - aim);
  return [shown - oneDay, shown + oneDay]
    .map((around) => new Date(shown - offsetAt(new Date(around))))
    .filter((instant) => +instant + offsetAt(instant) === shown)
    .toSorted((a, b) => distance(a) - distance(b))[0];
}
