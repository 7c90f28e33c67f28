import { dayFrom, daysBetween, firstDayOf, lastDayOf, monthOf, type Day } from '#contract/days.ts';
import { limits } from '#contract/limits.ts';
import { refusal } from './refusal.ts';
import type { Scope } from './scope.ts';

/** Reads a day that a call may leave out, empty, or give as an instant. */
export function readDay({ center }: Scope, given: string | null | undefined): Day | null | undefined {
  return typeof given === 'string' ? dayFrom(given, center.timeZone) : given;
}

/** Reads the `start` and `end` of a call. One that is missing is taken from the other's month, or this one. */
export function readRange(
  { center, today }: Scope,
  given: { start?: string; end?: string },
): { start: Day; end: Day } {
  const [from, to] = [given.start, given.end].map((text) =>
    text ? dayFrom(text, center.timeZone) : undefined,
  );
  const month = monthOf(from ?? to ?? today);
  const [start, end] = [from ?? firstDayOf(month), to ?? lastDayOf(month)];

  if (end < start) {
    throw refusal(400, 'range_reversed', {
      fr: 'La fin de la période précède son début.',
      en: 'The period ends before it starts.',
      field: 'end',
    });
  }
  if (daysBetween(start, end) >= limits.rangeDays) {
    throw refusal(400, 'range_too_long', {
      fr: `Une période compte ${limits.rangeDays} jours au plus.`,
      en: `A period has at most ${limits.rangeDays} days.`,
      field: 'end',
    });
  }
  return { start, end };
}
