import { z } from 'zod';
import { endpoint } from '#contract/endpoint.ts';
import { SectionLabel } from '#contract/features/people/sections/endpoints.ts';
import { Assignment } from '#contract/features/planning/assignments/endpoints.ts';
import { Day, DayOrInstant, Named, Span } from '#contract/fields.ts';

const DayTotal = z.object({
  date: Day,
  count: z.int().describe('The most children planned at once, less the absent'),
  places: z.int().nullable(),
  requiredAdults: z.int(),
});

export type DayTotal = z.output<typeof DayTotal>;

const WeekCell = z.object({
  date: Day,
  isElsewhere: z.boolean().describe('The child is in another section that day, or not enrolled'),
  assignment: Assignment.optional(),
  visits: z.array(z.object({ start: z.string(), end: z.string().nullable() })),
});

export type WeekCell = z.output<typeof WeekCell>;

const WeekGroup = z.object({
  section: SectionLabel.nullable().describe('Null holds the children who have none'),
  rows: z.array(z.object({ child: Named, days: z.array(WeekCell) })).describe('The caller’s children'),
  totals: z.array(DayTotal).describe('Of all the group’s children'),
});

export type WeekGroup = z.output<typeof WeekGroup>;

export const Week = z.object({
  days: z
    .array(z.object({ date: Day, usualHours: z.array(Span).describe('Of a day that has none of its own') }))
    .describe('Those that are open, planned or attended'),
  groups: z.array(WeekGroup),
  totals: z.array(DayTotal).describe('Of the whole centre'),
});

export type Week = z.output<typeof Week>;

export const getWeek = endpoint('GET /api/week', {
  summary: 'A week by section: each child’s planned and real hours, and each day’s count',
  query: z.object({ date: DayOrInstant.optional().describe('Any day of it. By default, today') }),
  answer: Week,
});

const Load = z.object({ peak: z.int().describe('The most children at once'), hours: z.number() });

const RecordedDay = z.object({
  date: Day,
  places: z.int().nullable(),
  peakLimit: z.int().nullable().describe('115 % of the places, in a crèche'),
  planned: Load,
  real: Load.nullable().describe('Null when no arrival was recorded'),
  missingDepartures: z.int().describe('Such a visit counts until closing time'),
  ratio: z
    .object({
      shortMinutes: z.int().describe('How long there were too few adults'),
      time: z
        .string()
        .describe('The moment with the most adults missing or, if none were, the fewest to spare'),
      children: z.int(),
      adults: z.int(),
      requiredAdults: z.int(),
    })
    .nullable()
    .describe('Null when no arrival or no shift was recorded'),
});

export type RecordedDay = z.output<typeof RecordedDay>;

const RecordedWeek = z.object({
  monday: Day,
  offeredHours: z.number().nullable().describe('Places × opening hours: the limit of the week’s hours'),
  plannedHours: z.number(),
  realHours: z.number().nullable(),
  days: z.array(RecordedDay),
});

export type RecordedWeek = z.output<typeof RecordedWeek>;

export const getHistory = endpoint('GET /api/occupancy/history', {
  summary: 'Occupancy and ratio, planned and real, for each whole week that a range touches',
  query: z.object({ start: DayOrInstant.optional(), end: DayOrInstant.optional() }),
  answer: z.array(RecordedWeek),
});
