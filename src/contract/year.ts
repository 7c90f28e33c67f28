import { z } from 'zod';
import { firstDay, lastDay, yearOf, type Day } from './days.ts';

/** A calendar year, in a path or a query string. */
export const Year = z.coerce.number<number>().int().min(yearOf(firstDay)).max(yearOf(lastDay));

export function daysOfYear(year: number): { start: Day; end: Day } {
  return { start: `${year}-01-01` as Day, end: `${year}-12-31` as Day };
}
