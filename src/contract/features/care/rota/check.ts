import { groupsOf } from '#contract/lists.ts';
import { type Span, commonSpans, minuteOfDay, minutesOf, minutesOfAll } from '#contract/hours.ts';
import { averagedWeeks, cellOf, qualifiedPercent, workOf, workedMinutes } from './rules.ts';
import { type Moment, gapsOf, momentsOf, qualifiedTimeOf } from './cover.ts';
import type { Gap, RotaPerson, RotaShift, RotaWeek } from './endpoints.ts';
import { type Day, type Month, daysBetween, mondayOf, monthOf } from '#contract/days.ts';

/* The rules that a rota breaks. The page runs it at each edit, and the server at each save. */

export type Flag =
  | ({ rule: 'ratio' | 'two_adults' | 'qualified' } & Gap)
  | { rule: 'qualified_share'; month: Month; percent: number }
  | { rule: 'day_hours' | 'day_rest' | 'break' | 'unavailable'; name: string; date: Day }
  | { rule: 'week_hours' | 'average_hours' | 'week_rest'; name: string };

/** A shift that cannot be saved at all. A rota with a `Flag` can be, if the director insists. */
export interface Fault {
  cause: 'reversed' | 'bad_break' | 'overlap' | 'away';
  name: string;
  date: Day;
}

export function findFault(people: readonly RotaPerson[], shifts: readonly RotaShift[]): Fault | undefined {
  const overlap = (spans: readonly Span[]) =>
    spans.some((a, index) => spans.slice(0, index).some((b) => a.start < b.end && b.start < a.end));
  for (const theirs of groupsOf(shifts, cellOf)) {
    const [{ nannyId, date }] = theirs;
    const person = people.find(({ id }) => id === nannyId);
    const causes: [Fault['cause'], unknown][] = [
      ['reversed', theirs.some(({ start, end }) => end <= start)],
      [
        'bad_break',
        theirs.some(
          ({ start, end, breaks }) =>
            overlap(breaks) || breaks.some((it) => !(start < it.start && it.start < it.end && it.end < end)),
        ),
      ],
      ['overlap', overlap(theirs)],
      ['away', person?.days.find((day) => day.date === date)?.away],
    ];
    const [cause] = causes.find(([, holds]) => holds) ?? [];
    if (cause) return { cause, name: person?.name ?? '', date };
  }
  return undefined;
}

function coverFlags(week: RotaWeek, shifts: readonly RotaShift[]): Flag[] {
  const moments = momentsOf(week, shifts);
  const flags = (rule: 'ratio' | 'two_adults' | 'qualified', missingAt: (moment: Moment) => number) =>
    gapsOf(moments, missingAt).map((gap) => ({ rule, ...gap }));
  return [
    ...flags('ratio', ({ byRatio, adults, planned }) => (planned < byRatio ? adults - planned : 0)),
    ...flags('two_adults', ({ byRatio, adults, planned }) => (planned < byRatio ? 0 : adults - planned)),
    ...flags('qualified', ({ qualified }) => (week.needsQualified ? 1 - qualified : 0)),
    ...week.months.flatMap(({ month, ...others }): Flag[] => {
      const own = qualifiedTimeOf(moments.filter(({ date }) => monthOf(date) === month));
      const percent = Math.floor(
        (100 * (own.qualified + others.qualified)) / (own.required + others.required),
      );
      return own.required > 0 && percent < qualifiedPercent
        ? [{ rule: 'qualified_share', month, percent }]
        : [];
    }),
  ];
}

/** The minutes worked between two real breaks. A shorter pause does not end a stretch. */
function stretchesOf(work: readonly Span[], breakMinutes: number): number[] {
  const stretches: number[] = [];
  for (const [index, span] of work.entries()) {
    const pause = minutesOf({ start: work[index - 1]?.end ?? span.start, end: span.start });
    stretches.push(minutesOf(span) + (pause < breakMinutes ? (stretches.pop() ?? 0) : 0));
  }
  return stretches;
}

function dayFlags({ limits }: RotaWeek, { name, days }: RotaPerson, hers: readonly RotaShift[]): Flag[] {
  const longestStretch = limits.breakAfterHours * 60;
  const flags: Flag[] = [];
  for (const { date, unavailable } of days) {
    const work = hers
      .filter((shift) => shift.date === date)
      .flatMap(workOf)
      .toSorted((a, b) => a.start.localeCompare(b.start));
    const total = minutesOfAll(work);
    const stretches = stretchesOf(work, limits.breakMinutes);
    const lacksBreak =
      stretches.some((minutes) => minutes > longestStretch) ||
      (total >= longestStretch && stretches.length < 2);

    if (total > limits.dayHours * 60) flags.push({ rule: 'day_hours', name, date });
    if (lacksBreak) flags.push({ rule: 'break', name, date });
    if (commonSpans(work, unavailable).length > 0) flags.push({ rule: 'unavailable', name, date });
  }
  return flags;
}

const minutesADay = 24 * 60;

/** A person's shifts in order, with those of the weeks before and after, in minutes from the week's start. */
function timelineOf({ week, around }: RotaWeek, { id }: RotaPerson, hers: readonly RotaShift[]) {
  const instantOf = (date: Day, time: string) => daysBetween(week, date) * minutesADay + minuteOfDay(time);
  return [...hers, ...around.filter(({ nannyId }) => nannyId === id)]
    .map(({ date, start, end }) => ({ date, from: instantOf(date, start), to: instantOf(date, end) }))
    .toSorted((a, b) => a.from - b.from);
}

type Timeline = ReturnType<typeof timelineOf>;

/** The days that start too soon after the one before. */
function daysAfterShortRest({ week, limits }: RotaWeek, timeline: Timeline): Day[] {
  return timeline.flatMap(({ date, from }, index) => {
    const before = timeline[index - 1];
    if (!before || before.date === date) return [];
    const touchesWeek = [before.date, date].some((day) => mondayOf(day) === week);
    return touchesWeek && from - before.to < limits.dayRestHours * 60 ? [date] : [];
  });
}

/** Whether any of the runs of `averagedWeeks` that hold this week is over the limit. */
function exceedsAverage({ limits }: RotaWeek, { weeksAround }: RotaPerson, thisWeek: number): boolean {
  const weeks = weeksAround.toSpliced(averagedWeeks - 1, 0, thisWeek);
  const sumFrom = (first: number) =>
    weeks.slice(first, first + averagedWeeks).reduce((sum, minutes) => sum + minutes, 0);
  const allowed = averagedWeeks * limits.averageHours * 60;
  return weeks.slice(0, averagedWeeks).some((_, first) => sumFrom(first) > allowed);
}

function lacksWeeklyRest({ limits }: RotaWeek, { days }: RotaPerson, timeline: Timeline): boolean {
  function restAround(date: Day): number {
    const left = timeline.findLast((shift) => shift.date <= date)?.to ?? -Infinity;
    const back = timeline.find((shift) => shift.date >= date)?.from ?? Infinity;
    return back - left;
  }
  return days.every(({ date }) => restAround(date) < limits.weekRestHours * 60);
}

function personFlags(rota: RotaWeek, person: RotaPerson, all: readonly RotaShift[]): Flag[] {
  const { id, name } = person;
  const hers = all.filter(({ nannyId }) => nannyId === id);
  if (hers.length === 0) return [];
  const timeline = timelineOf(rota, person, hers);
  const total = workedMinutes(hers);

  const flags = dayFlags(rota, person, hers);
  for (const date of daysAfterShortRest(rota, timeline)) flags.push({ rule: 'day_rest', name, date });
  if (total > rota.limits.weekHours * 60) flags.push({ rule: 'week_hours', name });
  if (exceedsAverage(rota, person, total)) flags.push({ rule: 'average_hours', name });
  if (lacksWeeklyRest(rota, person, timeline)) flags.push({ rule: 'week_rest', name });
  return flags;
}

export const checkRota = (week: RotaWeek, shifts: readonly RotaShift[]): Flag[] => [
  ...coverFlags(week, shifts),
  ...week.people.flatMap((person) => personFlags(week, person, shifts)),
];
