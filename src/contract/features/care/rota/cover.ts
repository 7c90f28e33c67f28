import { workOf } from './rules.ts';
import { type Span, minutesOf, withoutSpan } from '#contract/hours.ts';
import { groupBy, groupsOf } from '#contract/lists.ts';
import type { Gap, Need, RotaPerson, RotaShift } from './endpoints.ts';

/* Adults planned against adults required, to the minute. */

type Carer = Pick<RotaPerson, 'id' | 'isQualified' | 'countsWithChildren'>;

/** A stretch of time in which neither the need nor the adults change. */
export interface Moment extends Need {
  planned: number;
  qualified: number;
  plannedIn: Record<string, number>;
}

export function momentsOf(
  { needs, people }: { needs: readonly Need[]; people: readonly Carer[] },
  shifts: readonly RotaShift[],
): Moment[] {
  const carers = new Map(
    people.filter(({ countsWithChildren }) => countsWithChildren).map((person) => [person.id, person]),
  );
  const work = groupBy(
    shifts
      .filter(({ nannyId }) => carers.has(nannyId))
      .flatMap((shift) => workOf(shift).map((span) => ({ ...shift, ...span }))),
    ({ date }) => date,
  );
  return needs.flatMap((need) => {
    const spans = work.get(need.date) ?? [];
    const within = spans
      .flatMap(({ start, end }) => [start, end])
      .filter((time) => need.start < time && time < need.end);
    return [...new Set([need.start, ...within])].toSorted().map((start, index, starts) => {
      const here = spans.filter((span) => span.start <= start && start < span.end);
      return {
        ...need,
        start,
        end: starts[index + 1] ?? need.end,
        planned: here.length,
        qualified: here.filter(({ nannyId }) => carers.get(nannyId)?.isQualified).length,
        plannedIn: Object.fromEntries(
          groupsOf(here, ({ sectionId }) => sectionId ?? '').map((group) => [
            group[0].sectionId ?? '',
            group.length,
          ]),
        ),
      };
    });
  });
}

/** The times at which adults are missing. Moments in a row that miss as many make one gap. */
export function gapsOf(
  moments: readonly Moment[],
  missingAt = ({ adults, planned }: Moment) => adults - planned,
): Gap[] {
  const gaps: Gap[] = [];
  for (const moment of moments) {
    const { date, start, end } = moment;
    const missing = missingAt(moment);
    const last = gaps.at(-1);
    if (last?.date === date && last.end === start && last.missing === missing) last.end = end;
    else if (missing > 0) gaps.push({ date, start, end, missing });
  }
  return gaps;
}

/** The gaps, and where it applies, the times without an adult of category 1. */
export const shortfallsOf = (moments: readonly Moment[], needsQualified: boolean) =>
  gapsOf(moments, ({ adults, planned, qualified }) =>
    Math.max(adults - planned, needsQualified ? 1 - qualified : 0),
  );

/** The gaps that, at some moment, miss more adults than the known ones did. */
export const newGaps = (gaps: readonly Gap[], known: readonly Gap[]) =>
  gaps.filter(
    ({ date, start, end, missing }) =>
      known
        .filter((it) => it.date === date && it.missing >= missing)
        .reduce<Span[]>(withoutSpan, [{ start, end }]).length > 0,
  );

/** The minutes of adult presence that the ratio requires, and the minutes that adults of category 1 work. */
export function qualifiedTimeOf(moments: readonly Moment[]) {
  const sum = (countOf: (moment: Moment) => number) =>
    moments.reduce((total, moment) => total + countOf(moment) * minutesOf(moment), 0);
  return { required: sum(({ byRatio }) => byRatio), qualified: sum(({ qualified }) => qualified) };
}
