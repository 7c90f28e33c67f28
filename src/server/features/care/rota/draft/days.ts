import { minuteOfDay, timeOfMinute } from '#contract/hours.ts';
import { groupBy } from '#contract/lists.ts';
import { RotaShift, WorkLimits } from '#contract/features/care/rota/endpoints.ts';
import { type Interval, lengthOf } from '#server/features/planning/index.ts';

/* The ways in which one person can spend one day. Times are minutes from midnight. */

export const slotMinutes = 30;
export const slotsADay = 48;
export const dayMinutes = slotMinutes * slotsADay;

export interface Workday {
  /** Her work, in order. None is a day off. */
  pieces: Interval[];
  minutes: number;
  /** Her present shifts, when this is the day that she already has. */
  kept?: RotaShift[];
}

/** Nobody is asked to come for less, nor to take her break sooner, unless her day has no room for more. */
const shortestDay = 120;
const shortestPiece = 60;

const down = (minute: number) => minute - (minute % slotMinutes);
const up = (minute: number) => down(minute + slotMinutes - 1);
const workdayOf = (...pieces: Interval[]): Workday => ({ pieces, minutes: lengthOf(pieces) });
export const startOf = ({ pieces }: Workday) => pieces[0]?.[0] ?? Infinity;
export const endOf = ({ pieces }: Workday) => pieces.at(-1)?.[1] ?? -Infinity;

export function keptDay(shifts: RotaShift[]): Workday {
  const pieces = shifts.flatMap(({ start, end, breaks }) => {
    const times = [start, ...breaks.flatMap((pause) => [pause.start, pause.end]), end]
      .map(minuteOfDay)
      .toSorted((a, b) => a - b);
    return times.flatMap((from, index): Interval[] =>
      index % 2 === 0 ? [[from, times[index + 1] ?? from]] : [],
    );
  });
  return { ...workdayOf(...pieces.toSorted(([a], [b]) => a - b)), kept: shifts };
}

/** Every day of whole half-hours that keeps to the daily limits, within the hours that the centre is open or needed. */
export function possibleDays(limits: WorkLimits, useful: Interval[], barred: Interval[]): Workday[] {
  const first = down(Math.min(...useful.map(([from]) => from)));
  const last = up(Math.max(...useful.map(([, to]) => to)));
  const meets = (intervals: Interval[], from: number, to: number) =>
    intervals.some(([a, b]) => a < to && from < b);
  const isFree = (from: number, to: number) => first <= from && to <= last && !meets(barred, from, to);
  const isIdle = (at: number) => !isFree(at, at + slotMinutes) || !meets(useful, at, at + slotMinutes);
  const longest = limits.dayHours * 60;
  const stretch = limits.breakAfterHours * 60;
  const pause = up(limits.breakMinutes);

  const pieces: Interval[] = [];
  for (let start = first; start < last; start += slotMinutes) {
    // Where she is free for only part of a half-hour, she starts or ends with that part.
    const from = barred.find(([a, b]) => a <= start && start < b && b < start + slotMinutes)?.[1] ?? start;
    for (let end = start + slotMinutes; end <= last; end += slotMinutes) {
      const to = barred.find(([a, b]) => end - slotMinutes < a && a < end && end <= b)?.[0] ?? end;
      if (from < to && to - from <= Math.min(stretch, longest) && isFree(from, to)) pieces.push([from, to]);
    }
  }
  const lasts = ([from, to]: Interval, least: number) =>
    to - from >= least || (isIdle(from - slotMinutes) && isIdle(to));
  const halves = pieces.filter((piece) => lasts(piece, shortestPiece));
  const startingAt = groupBy(halves, ([from]) => down(from));

  const days = pieces
    .filter((piece) => lasts(piece, shortestDay) && piece[1] - piece[0] < stretch)
    .map((piece) => workdayOf(piece));
  for (const before of halves) {
    // A break is as short as it may be, or else lasts while there is nothing that she can do.
    let back = up(before[1]);
    while (back < last && isIdle(back)) back += slotMinutes;
    for (const after of startingAt.get(Math.max(back, up(before[1]) + pause)) ?? []) {
      const day = workdayOf(before, after);
      if (day.minutes <= longest && (day.minutes >= stretch || back > up(before[1]))) days.push(day);
    }
  }
  return days;
}

/** Her own day, with its break where it is, made to end later. */
export function longerDays(
  limits: WorkLimits,
  { pieces }: Workday,
  useful: Interval[],
  barred: Interval[],
): Workday[] {
  const earlier = pieces.slice(0, -1);
  const last = pieces.at(-1);
  if (!last || earlier.length > 1 || earlier.some(([, to]) => last[0] - to < limits.breakMinutes)) return [];
  const stretch = limits.breakAfterHours * 60 - (earlier.length === 0 ? 1 : 0);
  const latest = Math.min(
    last[0] + stretch,
    last[0] + limits.dayHours * 60 - lengthOf(earlier),
    up(Math.max(...useful.map(([, to]) => to))),
    ...barred.filter(([, to]) => to > last[1]).map(([from]) => from),
  );
  const days = [];
  for (let end = down(last[1]) + slotMinutes; end <= latest; end += slotMinutes)
    days.push(workdayOf(...earlier, [last[0], end]));
  return days;
}

/** A long pause makes two shifts. */
export function shiftsOf(
  { pieces, kept }: Workday,
  of: Pick<RotaShift, 'nannyId' | 'date' | 'sectionId'>,
): RotaShift[] {
  const spanOf = (from: number, to: number) => ({
    start: timeOfMinute(from),
    end: timeOfMinute(Math.min(to, dayMinutes - 1)),
  });
  const [before, after] = pieces;
  if (kept) return kept;
  if (before && after && after[0] - before[1] <= 120)
    return [
      { ...of, ...spanOf(before[0], after[1]), breaks: [spanOf(before[1], after[0])], isPinned: false },
    ];
  return pieces.map(([from, to]) => ({ ...of, ...spanOf(from, to), breaks: [], isPinned: false }));
}
