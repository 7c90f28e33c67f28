import { breathe } from '#server/platform/solver/solve.ts';
import { type Workday, dayMinutes, keptDay, possibleDays, slotMinutes, startOf, longerDays } from './days.ts';
import type { Span } from '#contract/hours.ts';
import { type RotaPerson, RotaShift, RotaWeek } from '#contract/features/care/rota/endpoints.ts';
import { type Interval, intervalOf } from '#server/features/planning/index.ts';
import { type Day, daysBetween } from '#contract/days.ts';

/* What each person may do on each day of the week. */

export interface Brief {
  rota: RotaWeek;
  /** The shifts to start from. */
  shifts: RotaShift[];
  /** A repair changes as little of them as it can. A proposal keeps only those that are pinned. */
  isRepair: boolean;
  /** The days that may change, each from a minute on. */
  free: Map<Day, number>;
  /** The shifts of the weeks before, for sharing openings and closings. */
  past: RotaShift[];
}

export interface Cell {
  person: RotaPerson;
  date: Day;
  /** Monday is 0. */
  day: number;
  /** The first is what she falls back on: what she has, or a day off. */
  workdays: [Workday, ...Workday[]];
}

/** Gives a span in minutes from the start of Monday. */
function inWeek(monday: Day, span: Span & { date: Day }): Interval {
  const [from, to] = intervalOf(span);
  const offset = daysBetween(monday, span.date) * dayMinutes;
  return [from + offset, to + offset];
}

/** Her weekly rest, in minutes from Monday: around a whole day, clear of what she keeps, and when she is least missed. */
function restOf({ rota }: Brief, kept: Interval[], taken: Interval[]): Interval {
  const length = rota.limits.weekRestHours * 60;
  const shared = ([from, to]: Interval, [a, b]: Interval) => Math.max(0, Math.min(to, b) - Math.max(from, a));
  const wanted = [
    ...rota.open.map((span) => ({ at: inWeek(rota.week, span), weight: 1 })),
    ...rota.needs.map((need) => ({ at: inWeek(rota.week, need), weight: 10 * need.adults })),
  ];
  let best = { rest: [0, 0] as Interval, cost: Infinity };
  for (let day = 6; day >= 0; day--) {
    for (let lead = 0; lead <= length - dayMinutes; lead += slotMinutes) {
      const rest: Interval = [day * dayMinutes - lead, day * dayMinutes - lead + length];
      if (kept.some((work) => shared(rest, work) > 0)) continue;
      const others = taken.reduce((total, other) => total + shared(rest, other) / length, 1);
      const cost = others * wanted.reduce((total, { at, weight }) => total + weight * shared(rest, at), 0);
      if (cost < best.cost) best = { rest, cost };
      if (cost === 0) return rest;
    }
  }
  return best.rest;
}

/** Whether two days hold the same work before `minute`: a repair cannot change what has already been worked. */
function agreesUntil(minute: number, a: Workday, b: Workday): boolean {
  const before = ({ pieces }: Workday) =>
    pieces
      .filter(([from]) => from < minute)
      .map(([from, to]) => [from, Math.min(to, minute)])
      .join();
  return minute === 0 || before(a) === before(b);
}

export async function cellsOf(brief: Brief): Promise<Cell[]> {
  const { rota, shifts, isRepair, free } = brief;
  const nightMinutes = rota.limits.dayRestHours * 60;
  const cells: Cell[] = [];
  const rests: Interval[] = [];
  for (const person of rota.people) {
    const days = person.days.map(({ date, away, unavailable }, day) => {
      const hers = shifts.filter((shift) => shift.nannyId === person.id && shift.date === date);
      const isFixed = away !== null || !free.has(date) || hers.some(({ isPinned }) => isPinned);
      return { date, day, unavailable, isFixed, fallback: keptDay(isFixed || isRepair ? hers : []) };
    });
    const around = rota.around.filter(({ nannyId }) => nannyId === person.id);
    const kept = [...around, ...days.flatMap(({ fallback }) => fallback.kept ?? [])];
    const rest = restOf(
      brief,
      kept.map((shift) => inWeek(rota.week, shift)),
      rests,
    );
    const nights = around
      .map((shift) => inWeek(rota.week, shift))
      .map(([from, to]): Interval => [from - nightMinutes, to + nightMinutes]);
    rests.push(rest);

    for (const { date, day, unavailable, isFixed, fallback } of days) {
      const useful = [...rota.open, ...rota.needs].filter((span) => span.date === date).map(intervalOf);
      const barred = [
        ...unavailable.map(intervalOf),
        ...[rest, ...nights].map(([from, to]): Interval => [from - day * dayMinutes, to - day * dayMinutes]),
      ];
      const since = free.get(date) ?? 0;
      const others =
        isFixed || useful.length === 0
          ? []
          : [
              ...possibleDays(rota.limits, useful, barred).map((workday) =>
                startedAs(fallback, workday, since),
              ),
              ...longerDays(rota.limits, fallback, useful, barred),
            ];
      cells.push({
        person,
        date,
        day,
        workdays: [fallback, ...others.filter((workday) => agreesUntil(since, fallback, workday))],
      });
    }
    await breathe();
  }
  return cells;
}

/** Someone who came at 07:45 cannot be given a day that starts at 07:30 or 08:00, so the first of those starts when she came. */
function startedAs(current: Workday, workday: Workday, since: number): Workday {
  const came = startOf(current);
  const [first, ...rest] = workday.pieces;
  if (!first || came >= since || came <= first[0] || came >= first[0] + slotMinutes) return workday;
  return { pieces: [[came, first[1]], ...rest], minutes: workday.minutes - (came - first[0]) };
}
