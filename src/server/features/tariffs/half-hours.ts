import { addDays, dayAt, type Day } from '#contract/days.ts';
import { timeAt } from '#contract/clock-time.ts';
import { minuteOfDay, type Slot } from '#contract/features/contracts/rules.ts';

/* Real times, counted as every half-hour begun on the clock face. */

/** A time spent at the centre within one day, `HH:MM` to `HH:MM`. */
export interface Stay {
  from: string;
  /** Null while no departure is recorded. */
  to: string | null;
}

export type DatedStay = Stay & { date: Day };

export interface Visit {
  date: Day;
  arrivedAt: string;
  leftAt: string | null;
}

/** A visit that runs past midnight is cut there, so that each hour belongs to one day and one reservation. */
export function staysOf({ date, arrivedAt, leftAt }: Visit, timeZone: string): DatedStay[] {
  const [from, to] = [timeAt(arrivedAt, timeZone), leftAt && timeAt(leftAt, timeZone)];
  if (!leftAt || !to || to > from || dayAt(new Date(leftAt), timeZone) === date) return [{ date, from, to }];
  const evening = { date, from, to: '24:00' };
  return to === '00:00' ? [evening] : [evening, { date: addDays(date, 1), from: '00:00', to }];
}

/** Minutes of the day. The end is left out. */
type Span = [start: number, end: number];

const halfHour = 30;
const down = (minute: number, tolerance: number) => Math.floor((minute + tolerance) / halfHour) * halfHour;
const up = (minute: number, tolerance: number) => Math.ceil((minute - tolerance) / halfHour) * halfHour;

/** A minute that two spans share counts once. */
function lengthOf(spans: Span[]): number {
  let [total, reached] = [0, 0];
  for (const [start, end] of spans.toSorted((a, b) => a[0] - b[0])) {
    if (end <= start) continue;
    total += Math.max(0, end - Math.max(start, reached));
    reached = Math.max(reached, end);
  }
  return total;
}

/** Arrival down, departure up. A stay with no departure counts for nothing: its length is not known. */
export function attendedMinutes(stays: readonly Stay[], tolerance: number): number {
  return lengthOf(
    stays.flatMap(({ from, to }): Span[] =>
      to && to > from ? [[down(minuteOfDay(from), tolerance), up(minuteOfDay(to), tolerance)]] : [],
    ),
  );
}

/** The half-hours begun outside the reserved hours. A child who keeps to 08:15–17:15 begins none. */
export function extraMinutes(
  stays: readonly Stay[],
  reserved: Pick<Slot, 'start' | 'end'> | null,
  tolerance: number,
): number {
  if (!reserved) return attendedMinutes(stays, tolerance);
  const [start, end] = [minuteOfDay(reserved.start), minuteOfDay(reserved.end)];
  return lengthOf(
    stays.flatMap(({ from, to }) => {
      const [arrival, departure] = [minuteOfDay(from), to ? minuteOfDay(to) : start];
      const [first, last] = [down(arrival, tolerance), to ? up(departure, tolerance) : start];
      const spans: Span[] = [];
      if (departure <= arrival) return spans;
      if (arrival < start - tolerance) spans.push([first, Math.min(last, start)]);
      if (departure > end + tolerance) spans.push([Math.max(first, end), last]);
      return spans;
    }),
  );
}
