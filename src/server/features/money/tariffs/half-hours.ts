import { timeAt } from '#contract/clock-time.ts';
import { dayAt, type Day } from '#contract/days.ts';
import type { ReservedHours } from '#contract/features/money/contracts/rules.ts';
import { minuteOfDay, timeOfMinute } from '#contract/hours.ts';

/* Real times, counted as every half-hour begun on the clock face. */

/** A time spent at the centre within one day, `HH:MM` to `HH:MM`. */
export interface Stay {
  from: string;
  /** Null while no departure is recorded. */
  to: string | null;
  /** On the night that the clocks go back, it shares no minute with a later stay that shows the same times. */
  isBeforeClockChange?: true;
}

export type DatedStay = Stay & { date: Day };

export interface Visit {
  date: Day;
  /** ISO 8601, or milliseconds. */
  arrivedAt: string | number;
  leftAt: string | number | null;
}

const minute = 60_000;
/** Midnight and every change of the clocks fall on a quarter of an hour. */
const quarter = 15 * minute;
/** No zone changes its clocks later in the day. */
const clocksSettled = '04:00';

const faces = new Map<string, number>();

/** What `timeAt` gives. Asking the zone is most of what a year of visits costs, so it is asked once for each quarter. */
function faceOf(at: number, timeZone: string): string {
  const start = Math.floor(at / quarter) * quarter;
  const key = `${timeZone} ${start}`;
  if (faces.size > 50_000) faces.clear();
  const face = faces.get(key) ?? minuteOfDay(timeAt(new Date(start), timeZone));
  faces.set(key, face);
  return timeOfMinute(face + Math.floor((at - start) / minute));
}

/** A night, quarter by quarter. A new stay starts wherever the clock face does not go on from the last one. */
function nightStays(start: number, end: number, timeZone: string): DatedStay[] {
  const faceAt = (at: number) => minuteOfDay(timeAt(new Date(at), timeZone));
  const stays: DatedStay[] = [];
  for (let at = start, next; at < end; at = next) {
    next = Math.min(end, (Math.floor(at / quarter) + 1) * quarter);
    const face = faceAt(at);
    const to = timeOfMinute(face + (next - at) / minute);
    const last = stays.at(-1);
    if (last?.to === timeOfMinute(face)) last.to = to;
    else {
      const stay = { date: dayAt(new Date(at), timeZone), from: timeOfMinute(face), to };
      const willGoBack = stay.from < clocksSettled && faceAt(at + 240 * minute) < face + 240;
      stays.push(willGoBack ? { ...stay, isBeforeClockChange: true } : stay);
    }
  }
  return stays;
}

/**
 * A visit is cut at midnight, so that each hour belongs to one day and one reservation, and where the clocks
 * change, so that the hours on the clock face are those that really passed.
 */
export function staysOf({ date, arrivedAt, leftAt }: Visit, timeZone: string): DatedStay[] {
  const wholeMinute = (instant: string | number) => Math.floor(new Date(instant).getTime() / minute) * minute;
  const start = wholeMinute(arrivedAt);
  const from = faceOf(start, timeZone);
  if (!leftAt) return [{ date, from, to: null }];
  const end = wholeMinute(leftAt);
  const to = faceOf(end, timeZone);
  const isPlain = from >= clocksSettled && minuteOfDay(to) - minuteOfDay(from) === (end - start) / minute;
  return isPlain || start === end ? [{ date, from, to }] : nightStays(start, end, timeZone);
}

/** Minutes of the day. The end is left out. */
type Span = [start: number, end: number];

const halfHour = 30;
const down = (time: number, tolerance: number) => Math.floor((time + tolerance) / halfHour) * halfHour;
const up = (time: number, tolerance: number) => Math.ceil((time - tolerance) / halfHour) * halfHour;

/** A minute that two spans share counts once. */
function lengthOf(spans: Span[]): number {
  let total = 0;
  let reached = 0;
  for (const [start, end] of spans.toSorted((a, b) => a[0] - b[0])) {
    if (end <= start) continue;
    total += Math.max(0, end - Math.max(start, reached));
    reached = Math.max(reached, end);
  }
  return total;
}

/** What is left of the day around the reserved hours. */
function gapsAround(reserved: ReservedHours | null): Span[] {
  const slots = reserved ? (reserved.slots ?? [reserved]) : [];
  const starts = [-Infinity, ...slots.map(({ end }) => minuteOfDay(end))];
  return starts.map((start, index) => [start, slots[index] ? minuteOfDay(slots[index].start) : Infinity]);
}

/**
 * The half-hours begun outside the reserved hours: arrival down, departure up. A child who keeps to 08:15–17:15
 * begins none. Of a stay with no departure, only an arrival ahead of a slot is known to count.
 */
export function extraMinutes(
  stays: readonly Stay[],
  reserved: ReservedHours | null,
  tolerance: number,
): number {
  if (stays.length === 0) return 0;
  const gaps = gapsAround(reserved);
  function spansOf({ from, to }: Stay): Span[] {
    const arrival = minuteOfDay(from);
    const departure = to
      ? minuteOfDay(to)
      : gaps.find(([start, end]) => start <= arrival && arrival < end)?.[1];
    if (departure === undefined || departure === Infinity || departure <= arrival) return [];
    const first = down(arrival, tolerance);
    const last = to ? up(departure, tolerance) : departure;
    return gaps
      .filter(([start, end]) => arrival < end - tolerance && departure > start + tolerance)
      .map(([start, end]) => [Math.max(first, start), Math.min(last, end)]);
  }
  const before = stays.filter((stay) => stay.isBeforeClockChange);
  const after = stays.filter((stay) => !stay.isBeforeClockChange);
  return lengthOf(before.flatMap(spansOf)) + lengthOf(after.flatMap(spansOf));
}

export function attendedMinutes(stays: readonly Stay[], tolerance: number): number {
  return extraMinutes(stays, null, tolerance);
}
