import { minuteOfDay, type Span } from '#contract/hours.ts';

/* How many children are there at once. Times are minutes from midnight, and a stay excludes its end. */

export type Interval = readonly [from: number, to: number];

export const halfHour = 30;

export const intervalOf = ({ start, end }: Span): Interval => [minuteOfDay(start), minuteOfDay(end)];

/** The count from each moment at which it changes, in order. One who leaves frees the place for one who arrives. */
export function stepsOf(stays: Iterable<Interval>): { at: number; count: number }[] {
  const changes = new Map<number, number>();
  for (const [from, to] of stays) {
    changes.set(from, (changes.get(from) ?? 0) + 1);
    changes.set(to, (changes.get(to) ?? 0) - 1);
  }
  let count = 0;
  return [...changes].toSorted(([a], [b]) => a - b).map(([at, change]) => ({ at, count: (count += change) }));
}

export type Steps = ReturnType<typeof stepsOf>;

/** The steps that hold during an interval, the first one cut to its start. */
export function during(steps: Steps, [from, to]: Interval): Steps {
  const first = { at: from, count: steps.findLast(({ at }) => at <= from)?.count ?? 0 };
  return [first, ...steps.filter(({ at }) => from < at && at < to)];
}

export const mostOf = (steps: Steps) => steps.reduce((most, { count }) => Math.max(most, count), 0);

export const lengthOf = (intervals: readonly Interval[]) =>
  intervals.reduce((total, [from, to]) => total + to - from, 0);

/** The starts of the half-hours that any of the intervals touches. */
export function halfHoursOf(intervals: readonly Interval[]): number[] {
  const starts = new Set<number>();
  for (const [from, to] of intervals)
    for (let at = from - (from % halfHour); at < to; at += halfHour) starts.add(at);
  return [...starts].toSorted((a, b) => a - b);
}
