import { addMonthsToDay, ageInMonths, type Day } from '#contract/days.ts';

export const sectionColors = ['sky', 'peach', 'butter', 'mint', 'lilac', 'rose'] as const;

export const maxSections = 30;
export const maxSectionMonths = 216;

/** From `minMonths`, until the day that the child turns `maxMonths`. */
interface AgeRange {
  id: string;
  minMonths: number | null;
  maxMonths: number | null;
}

export interface Placed {
  from: Day;
  sectionId: string | null;
}

/** `placements` are one child's, in order. */
export const sectionIdOn = (placements: readonly Placed[], day: Day) =>
  placements.findLast(({ from }) => from <= day)?.sectionId ?? null;

/** The section for a child's age, among those that state ages. `sections` are in order, youngest first. */
export function sectionForAge<Section extends AgeRange>(
  sections: readonly Section[],
  birthDate: Day,
  day: Day,
): Section | undefined {
  const months = ageInMonths(birthDate, day);
  return sections.find(({ minMonths, maxMonths }) => {
    const statesAges = minMonths !== null || maxMonths !== null;
    return statesAges && months >= (minMonths ?? 0) && months < (maxMonths ?? Infinity);
  });
}

/** The move that a child's age calls for after their last placement, or their first section. Never before `today`. */
export function dueMove(
  sections: readonly AgeRange[],
  child: {
    birthDate: Day | null;
    entryDate: Day | null;
    exitDate: Day | null;
    placements: readonly Placed[];
  },
  today: Day,
): { from: Day; sectionId: string } | undefined {
  const { birthDate, entryDate, exitDate, placements } = child;
  const last = placements.at(-1);
  const current = sections.find(({ id }) => id === last?.sectionId);
  if (!birthDate || current?.maxMonths === null) return undefined;

  const outgrown = current && addMonthsToDay(birthDate, current.maxMonths);
  const from = [entryDate, last?.from, outgrown].reduce<Day>(
    (latest, day) => (day && day > latest ? day : latest),
    today,
  );
  const next = sectionForAge(sections, birthDate, from);
  const hasLeft = exitDate && exitDate < from;
  if (!next || next === current || hasLeft) return undefined;
  return { from, sectionId: next.id };
}
