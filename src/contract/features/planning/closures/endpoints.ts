import { z } from 'zod';
import { endpoint } from '#contract/endpoint.ts';
import { clearable, Day, DayOrInstant, editOf, Name } from '#contract/fields.ts';
import { Year } from '#contract/year.ts';
import { holidayRegions } from './rules.ts';

const Wording = z.object({ fr: z.string(), en: z.string() });

export const ClosedDay = z.object({
  date: Day,
  kind: z.enum(['holiday', 'closure']),
  name: Wording.describe('The holiday’s name, or the closure’s label'),
});

export type ClosedDay = z.output<typeof ClosedDay>;

export const listClosedDays = endpoint('GET /api/closures/days', {
  summary: 'The days of a range when the centre is closed, public holidays included. By default, this month',
  query: z.object({ start: DayOrInstant.optional(), end: DayOrInstant.optional() }),
  answer: z.array(ClosedDay),
});

export const Closure = z.object({
  id: z.string(),
  firstDay: Day,
  lastDay: Day,
  label: z.string().nullable(),
  plannedDays: z.int().describe('The assignments that fall within it'),
});

export type Closure = z.output<typeof Closure>;

export const Holiday = z.object({ date: Day, name: Wording, open: z.boolean() });
export type Holiday = z.output<typeof Holiday>;

export const ClosureYear = z.object({
  region: z.enum(holidayRegions),
  holidays: z.array(Holiday),
  closures: z.array(Closure),
});

export type ClosureYear = z.output<typeof ClosureYear>;

export const getClosureYear = endpoint('GET /api/closures', {
  summary: 'A year’s closures and public holidays. By default, this year',
  query: z.object({ year: Year.optional() }),
  answer: ClosureYear,
});

const NewClosure = z.object({
  firstDay: DayOrInstant,
  lastDay: DayOrInstant.optional().describe('By default, the first day'),
  label: clearable(Name).describe('Everyone in the centre sees it'),
});

export const addClosure = endpoint('POST /api/closures', {
  summary: 'Close the centre for a day or more',
  body: NewClosure,
  answer: Closure,
  status: 201,
});

export const getClosure = endpoint('GET /api/closures/{id}', { summary: 'One closure', answer: Closure });

export const updateClosure = endpoint('PUT /api/closures/{id}', {
  summary: 'Change a closure',
  body: editOf(NewClosure.partial()),
  answer: Closure,
});

export const removeClosure = endpoint('DELETE /api/closures/{id}', { summary: 'Remove a closure' });

export const setHolidayRegion = endpoint('PUT /api/holidays/region', {
  summary: 'Choose whose public holidays the centre keeps',
  body: z.object({ region: z.enum(holidayRegions) }),
});

export const setHolidayOpen = endpoint('PUT /api/holidays/{date}', {
  summary: 'Open the centre on one public holiday, or close it again',
  params: z.object({ date: Day }),
  body: z.object({ open: z.boolean() }),
});
