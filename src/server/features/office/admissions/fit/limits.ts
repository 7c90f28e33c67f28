import type { Way } from './demands.ts';
import { eachOnce, type Constraint } from '#server/platform/solver/program.ts';
import { breathe } from '#server/platform/solver/solve.ts';
import { Room } from './room.ts';
import type { Interval } from '#server/features/planning/index.ts';
import { type Day, weekdayOf } from '#contract/days.ts';

/* The moments at which the options compete for a place, each as one row of the program. */

interface Claim {
  column: number;
  stay: Interval;
}

interface Limit {
  columns: bigint;
  left: number;
}

/** Only a moment after which someone leaves can be the fullest. */
function peaksOf(stays: Interval[]): number[] {
  const ends = stays.map(([, to]) => to);
  const starts = [...new Set(stays.map(([from]) => from))].toSorted((a, b) => a - b);
  return starts.filter((at, index) => ends.some((end) => at < end && end <= (starts[index + 1] ?? Infinity)));
}

/** A limit says nothing new when another has all of its columns, and no more places. */
function strictest(limits: Limit[]): Limit[] {
  return limits.filter(
    (limit) =>
      !limits.some(
        (other) =>
          other !== limit && other.left <= limit.left && (limit.columns & other.columns) === limit.columns,
      ),
  );
}

export async function limitsOf(
  room: Room,
  options: { column: number; option: Way }[],
): Promise<Constraint[]> {
  const claims = new Map<Day, Map<string | null, Claim[]>>();
  for (const [index, { column, option }] of options.entries()) {
    if (index % 20 === 0) await breathe();
    for (const { date, sectionId, stays } of option.demands) {
      const ofDay = claims.get(date) ?? new Map<string | null, Claim[]>();
      claims.set(date, ofDay);
      for (const id of sectionId ? [sectionId, null] : [null]) {
        const theirs = ofDay.get(id) ?? [];
        ofDay.set(id, theirs);
        for (const stay of stays) theirs.push({ column, stay });
      }
    }
  }

  const bits = new Map(options.map(({ column }) => [column, 1n << BigInt(column)]));
  const byWeekday = new Map<number, Map<bigint, number>>();
  for (const [date, ofDay] of claims) {
    await breathe();
    const found = byWeekday.get(weekdayOf(date)) ?? new Map<bigint, number>();
    byWeekday.set(weekdayOf(date), found);
    for (const [sectionId, theirs] of ofDay) {
      for (const at of peaksOf([...theirs.map(({ stay }) => stay), ...room.staysIn(date, sectionId)])) {
        const present = theirs.filter(({ stay: [from, to] }) => from <= at && at < to);
        const left = Math.max(0, room.leftIn(date, sectionId, [at, at + 1]));
        // Where the sections fill up first, the centre's own limit adds nothing.
        if (present.length <= left || (!sectionId && room.leftInSections(date, at) <= left)) continue;
        const columns = present.reduce((all, { column }) => all | (bits.get(column) ?? 0n), 0n);
        found.set(columns, Math.min(left, found.get(columns) ?? left));
      }
    }
  }

  const rows: Constraint[] = [];
  for (const found of byWeekday.values()) {
    await breathe();
    const limits = [...found].map(([columns, left]) => ({ columns, left }));
    for (const { columns, left } of strictest(limits))
      rows.push({
        terms: eachOnce([...bits].flatMap(([column, bit]) => (columns & bit ? [column] : []))),
        max: left,
      });
  }
  return rows;
}
