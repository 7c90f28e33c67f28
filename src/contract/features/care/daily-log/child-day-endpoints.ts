import { z } from 'zod';
import { endpoint } from '#contract/endpoint.ts';
import { Visit } from '#contract/features/care/attendance/endpoints.ts';
import { statuses } from '#contract/features/care/attendance/rules.ts';
import { Dose } from '#contract/features/care/safety/endpoints.ts';
import { Day, DayOrInstant } from '#contract/fields.ts';
import { LogEntry } from './endpoints.ts';

export const Timeline = z.object({
  childId: z.string(),
  name: z.string(),
  date: Day,
  status: z.enum([...statuses, 'off']).describe('Off: neither planned nor came'),
  nannyName: z.string().nullable().describe('Whom the child was planned with'),
  visits: z
    .array(Visit)
    .describe('A guardian is given the collector only when it is themselves or their own contact'),
  entries: z.array(LogEntry),
  doses: z.array(Dose.pick({ id: true, medicine: true, dose: true, at: true, givenBy: true })),
  earlierDay: Day.nullable().describe('The nearest day before on which the child came'),
  laterDay: Day.nullable(),
});

export type Timeline = z.output<typeof Timeline>;

export const getTimeline = endpoint('GET /api/children/{id}/timeline', {
  summary: 'A child’s day as their family reads it: visits, log and doses',
  query: z.object({ date: DayOrInstant.optional().describe('By default, today') }),
  answer: Timeline,
});

export const listOwnTimelines = endpoint('GET /api/parent/today', {
  summary: 'Today’s timeline of each child that the caller has authority over',
  answer: z.array(Timeline),
});
