import { weekOn } from '#contract/features/money/contracts/rules.ts';
import { statedHoursOn } from '#contract/features/identity/centers/rules.ts';
import { sectionForAge } from '#contract/features/people/sections/rules.ts';
import { type Slot, spansOn } from '#contract/hours.ts';
import { type Interval, type Plan, intervalOf, lengthOf } from '#server/features/planning/index.ts';
import { type Day, addDays, daysBetween, eachDay, mondayOf, weekdayOf } from '#contract/days.ts';

/* What a request asks of the centre, day by day. Times are minutes from midnight. */

export interface Period {
  from: Day;
  until: Day;
}

export interface Asking extends Period {
  id: string;
  birthDate: Day;
  /** Two alternate, starting with the week of `from`. */
  weeks: Slot[][];
  /** Any so many of its weekdays. */
  daysAWeek: number | null;
  sectionId: string | null;
}

export interface Demand {
  date: Day;
  sectionId: string | null;
  stays: Interval[];
}

/** One way of meeting a request. */
export interface Way extends Period {
  /** Starting with the week of this `from`. */
  weeks: Slot[][];
  demands: Demand[];
  minutes: number;
  /** The child's section on every open day, whether or not they come. */
  path: Omit<Demand, 'stays'>[];
}

export const weekdaysOf = (weeks: Slot[][]) =>
  [...new Set(weeks.flat().map(({ weekday }) => weekday))].toSorted((a, b) => a - b);

function combinations(items: number[], count: number): number[][] {
  if (count === 0) return [[]];
  return items.flatMap((item, index) =>
    combinations(items.slice(index + 1), count - 1).map((rest) => [item, ...rest]),
  );
}

export function windowOf(asking: Period, period: Period): Period | undefined {
  const from = asking.from > period.from ? asking.from : period.from;
  const until = asking.until < period.until ? asking.until : period.until;
  return from <= until ? { from, until } : undefined;
}

/** The child's section on each of the days: the one that was chosen, that of their age, or any that states no ages. */
function pathsOf({ sections }: Plan, { sectionId, birthDate }: Asking, dates: Day[]): (string | null)[][] {
  const always = (id: string | null) => dates.map(() => id);
  if (sections.length === 0) return [always(null)];
  if (sections.some(({ id }) => id === sectionId)) return [always(sectionId)];
  let current: string | undefined;
  const byAge = dates.map(
    (date) => (current = sectionForAge(sections, birthDate, date)?.id ?? current) ?? null,
  );
  const ageless = sections.filter(({ minMonths, maxMonths }) => (minMonths ?? maxMonths) === null);
  return [...(byAge.includes(null) ? [] : [byAge]), ...ageless.map(({ id }) => always(id))];
}

/** Alternate weeks keep their order when they start later. */
export function weeksFrom({ weeks, from }: Pick<Asking, 'weeks' | 'from'>, start: Day): Slot[][] {
  return (daysBetween(mondayOf(from), mondayOf(start)) / 7) % 2 === 0 ? weeks : weeks.toReversed();
}

export function isWithinHours(week: readonly Slot[] | null, { weekday, start, end }: Slot): boolean {
  return !week || spansOn(week, weekday).some((open) => open.start <= start && end <= open.end);
}

export function optionsOf(
  plan: Plan,
  asking: Asking,
  window: Period,
): Way[] | 'outside_hours' | 'no_section' {
  const allDays = [...plan.days.keys()].filter((date) => window.from <= date && date <= window.until);
  const dates = allDays.filter((date) => !plan.closed.has(date));
  const weeks = weeksFrom(asking, window.from);
  const opening = statedHoursOn(plan.opening, window.from);
  const wanted = weekdaysOf(weeks);
  const possible = wanted.filter((weekday) =>
    weeks.flat().every((slot) => slot.weekday !== weekday || isWithinHours(opening, slot)),
  );
  const choices = combinations(possible, asking.daysAWeek ?? wanted.length);
  if (choices.length === 0) return 'outside_hours';

  // The hours repeat each fortnight.
  const fortnight = eachDay(window.from, addDays(window.from, 13)).map((date) => ({
    weekday: weekdayOf(date),
    stays: spansOn(weekOn({ weeks, cycleStart: window.from }, date), weekdayOf(date)).map(intervalOf),
  }));
  const hours = allDays.flatMap((date, index) => (plan.closed.has(date) ? [] : [fortnight[index % 14]]));
  const options = pathsOf(plan, asking, dates).flatMap((path) => {
    const all = dates.map((date, index) => ({
      date,
      sectionId: path[index] ?? null,
      stays: hours[index]?.stays ?? [],
    }));
    return choices.map((weekdays) => {
      const demands = all.filter(
        ({ stays }, index) => stays.length > 0 && weekdays.includes(hours[index]?.weekday ?? 0),
      );
      const chosen = weeks.map((week) => week.filter(({ weekday }) => weekdays.includes(weekday)));
      return {
        ...window,
        weeks: chosen,
        demands,
        path: all,
        minutes: lengthOf(demands.flatMap(({ stays }) => stays)),
      };
    });
  });
  return options.length > 0 ? options : 'no_section';
}
