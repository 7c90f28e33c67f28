import { z } from 'zod';
import { endpoint } from '#contract/endpoint.ts';
import { clearable, Day, DayOrInstant, editOf, idList, Name, Named, text, Time } from '#contract/fields.ts';
import { limits } from '#contract/limits.ts';
import { maxNannies } from './rules.ts';

export const Activity = z.object({
  id: z.string(),
  date: Day,
  startTime: z.string(),
  endTime: z.string(),
  start: z.string().describe('Another name for startTime'),
  end: z.string().describe('Another name for endTime'),
  name: z.string(),
  comment: z.string().nullable(),
  nannies: z.array(Named.extend({ archived: z.boolean() })),
  nannyIds: z.array(z.string()),
  editable: z.boolean().describe('Whether the caller may change or delete it'),
});

export type Activity = z.output<typeof Activity>;

const NewActivity = z.object({
  date: DayOrInstant.describe('Today or later'),
  startTime: Time.describe('HH:MM, from 07:00'),
  endTime: Time.describe('HH:MM, after the start and 19:00 at the latest'),
  name: Name,
  comment: clearable(text(limits.commentLength)),
  nannyIds: idList(maxNannies).describe('At least one active nanny'),
});

const period = z.object({ start: DayOrInstant.optional(), end: DayOrInstant.optional() });

export const listActivities = endpoint('GET /api/schedules', {
  summary: 'The activities of a range, both ends included. By default, from 90 days ago to 300 days ahead',
  query: period,
  answer: z.array(Activity),
});

export const listNannyActivities = endpoint('GET /api/nannies/{id}/schedules', {
  summary: 'The activities of one nanny, over the same range',
  query: period,
  answer: z.array(Activity),
});

export const listTeam = endpoint('GET /api/schedules/team', {
  summary: 'The nannies that an activity can be planned with: all of them, by name only',
  answer: z.array(Named),
});

export const getActivity = endpoint('GET /api/schedules/{id}', { summary: 'One activity', answer: Activity });

export const createActivity = endpoint('POST /api/schedules', {
  summary: 'Add an activity',
  body: NewActivity,
  answer: Activity,
  status: 201,
});

export const updateActivity = endpoint('PUT /api/schedules/{id}', {
  summary: 'Change an activity',
  body: editOf(NewActivity.partial()),
  answer: Activity,
});

export const deleteActivity = endpoint('DELETE /api/schedules/{id}', { summary: 'Delete an activity' });
