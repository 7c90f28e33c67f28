import { addDays, eachDay, type Day } from '#contract/days.ts';
import { type Span, minutesOfAll, spansText, withoutSpan } from '#contract/hours.ts';
import { groupBy, groupsOf } from '#contract/lists.ts';
import type { RotaPerson, RotaShift, WorkLimits } from './endpoints.ts';

export const rotaPath = '/rota';
export const staffLeavePath = '/rota/leave';

/** The labour code's limits on working time. */
export const legalLimits: WorkLimits = {
  dayHours: 10,
  weekHours: 48,
  averageHours: 44,
  dayRestHours: 11,
  weekRestHours: 35,
  breakAfterHours: 6,
  breakMinutes: 20,
};
export const averagedWeeks = 12;
export const qualifiedPercent = 40;

export const daysOfWeek = (week: Day) => eachDay(week, addDays(week, 6));

type Timed = Pick<RotaShift, 'start' | 'end' | 'breaks'>;

/** A shift without its breaks. */
export const workOf = ({ start, end, breaks }: Timed): Span[] =>
  breaks.reduce<Span[]>(withoutSpan, [{ start, end }]);

export const workedMinutes = (shifts: readonly Timed[]) => minutesOfAll(shifts.flatMap(workOf));

/** Names one person's day. */
export const cellOf = ({ nannyId, date }: Pick<RotaShift, 'nannyId' | 'date'>) => `${nannyId} ${date}`;

/** A day's times, breaks and sections as one text, to compare two versions of it. */
export const dayText = (shifts: readonly (Timed & { sectionId: string | null })[] = []) =>
  shifts
    .map(({ start, end, breaks, sectionId }) => `${start} ${end} ${spansText(breaks)} ${sectionId}`)
    .toSorted()
    .join();

/** The people's days that differ between two rotas. */
export function changedDays<Shift extends Omit<RotaShift, 'isPinned'>>(
  before: readonly Shift[],
  after: readonly Shift[],
) {
  const was = groupBy(before, cellOf);
  const is = groupBy(after, cellOf);
  return groupsOf([...before, ...after], cellOf)
    .map(([{ nannyId, date }]) => ({
      nannyId,
      date,
      was: was.get(cellOf({ nannyId, date })) ?? [],
      is: is.get(cellOf({ nannyId, date })) ?? [],
    }))
    .filter((day) => dayText(day.was) !== dayText(day.is))
    .toSorted((a, b) => a.date.localeCompare(b.date));
}

/** Leaves out the shifts of people who are away that day, or who are not in the team. */
export function standingShifts<Shift extends Pick<RotaShift, 'nannyId' | 'date'>>(
  people: readonly Pick<RotaPerson, 'id' | 'days'>[],
  shifts: readonly Shift[],
): Shift[] {
  const present = new Set(
    people.flatMap(({ id, days }) =>
      days.filter(({ away }) => !away).map(({ date }) => cellOf({ nannyId: id, date })),
    ),
  );
  return shifts.filter((shift) => present.has(cellOf(shift)));
}
