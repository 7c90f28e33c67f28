import {
  dayAt,
  dayFrom,
  daysBetween,
  firstDayOf,
  lastDayOf,
  monthOf,
  utcMidnight,
  type Day,
} from '#contract/days.ts';
import { limits } from '#contract/limits.ts';
import { after, hour, minute } from './clock.ts';
import { refusal } from './refusal.ts';
import type { Scope } from './scope.ts';

/**
 * The instant at which a day starts, found by bisection: zones are at most 14 hours ahead, by quarters of an hour.
 * It is not left to SQL, because the database may not know the zone's name.
 */
export function startOfDay(day: Day, timeZone: string): Date {
  const quarter = 15 * minute;
  let eve = after(utcMidnight(day), -14 * hour - quarter);
  for (let step = 64 * quarter; step >= quarter; step /= 2) {
    if (dayAt(after(eve, step), timeZone) < day) eve = after(eve, step);
  }
  return after(eve, quarter);
}

/** Reads a day that a call may leave out, empty, or give as an instant. */
export function readDay({ center }: Scope, given: string | null | undefined): Day | null | undefined {
  return typeof given === 'string' ? dayFrom(given, center.timeZone) : given;
}

/** Reads the `start` and `end` of a call. One that is missing is taken from the other's month, or this one. */
export function readRange(
  { center, today }: Scope,
  given: { start?: string; end?: string },
): { start: Day; end: Day } {
  const from = given.start ? dayFrom(given.start, center.timeZone) : undefined;
  const to = given.end ? dayFrom(given.end, center.timeZone) : undefined;
  const month = monthOf(from ?? to ?? today);
  const start = from ?? firstDayOf(month);
  const end = to ?? lastDayOf(month);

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
