import { dayAt, utcMidnight, type Day } from './days.ts';

const formats = new Map<string, Intl.DateTimeFormat>();
const [minute, day] = [60_000, 86_400_000];

/** The `HH:MM` that a clock shows at `instant` in `timeZone`. */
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

function asIfUtc(date: Day, time: string): number {
  return utcMidnight(date).getTime() + (Number(time.slice(0, 2)) * 60 + Number(time.slice(3))) * minute;
}

/** When a clock in `timeZone` shows `time`, earliest first: twice as summer time ends, and never as it starts. */
export function instantsAt(date: Day, time: string, timeZone: string): Date[] {
  const shownAt = (instant: number) =>
    asIfUtc(dayAt(new Date(instant), timeZone), timeAt(new Date(instant), timeZone));
  const wanted = asIfUtc(date, time);
  const candidates = [wanted - day, wanted + day].map((probe) => wanted - (shownAt(probe) - probe));
  return [...new Set(candidates)]
    .filter((instant) => shownAt(instant) === wanted)
    .map((instant) => new Date(instant));
}

/** Counted between the minutes that the clock showed, so that 08:00 to 09:00 is always 60. */
export function minutesBetween(from: Date, to: Date): number {
  return Math.floor(to.getTime() / minute) - Math.floor(from.getTime() / minute);
}

/** 7 h 05 */
export function durationText(minutes: number): string {
  return `${Math.floor(minutes / 60)}\u00a0h\u00a0${String(minutes % 60).padStart(2, '0')}`;
}
