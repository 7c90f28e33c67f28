import { z } from 'zod';
import { firstDay, lastDay, yearOf } from './days.ts';

/** A calendar year, in a path or a query string. */
export const Year = z.coerce.number<number>().int().min(yearOf(firstDay)).max(yearOf(lastDay));
