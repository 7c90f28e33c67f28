import { z } from 'zod';
import { endpoint } from '#contract/endpoint.ts';
import { clearable, Day, editOf, Id, Instant, text } from '#contract/fields.ts';
import { limits } from '#contract/limits.ts';
import { bottleRange, entryKinds, meals, moods, nappies, portions, temperatureRange } from './rules.ts';

/** The fields that an entry's kind does not use are null. */
export const LogEntry = z.object({
  id: z.string(),
  childId: z.string(),
  kind: z.enum(entryKinds),
  at: z.string(),
  date: Day,
  meal: z.enum(meals).nullable(),
  eaten: z.enum(portions).nullable(),
  millilitres: z.int().nullable(),
  endedAt: z
    .string()
    .nullable()
    .describe(
      'For a nap. Null while the child sleeps. In a child’s day, the departure if no end was recorded',
    ),
  nappy: z.enum(nappies).nullable(),
  celsius: z.number().nullable(),
  mood: z.enum(moods).nullable(),
  note: z.string().nullable(),
  authorName: z.string(),
});

export type LogEntry = z.output<typeof LogEntry>;

const NewEntry = z.object({
  id: Id.describe('Made by the client'),
  childId: Id,
  kind: z.enum(entryKinds),
  at: Instant,
  meal: z.enum(meals).optional().describe('By default, the one of that hour'),
  eaten: z.enum(portions).optional(),
  millilitres: z.int().min(bottleRange.min).max(bottleRange.max).optional(),
  endedAt: Instant.nullable().optional(),
  nappy: z.enum(nappies).optional(),
  celsius: z.number().min(temperatureRange.min).max(temperatureRange.max).optional(),
  mood: z.enum(moods).optional(),
  note: clearable(text(limits.commentLength)),
});

export const addEntry = endpoint('POST /api/daily-log', {
  summary: 'Log a meal, bottle, nap, nappy, temperature, mood or note. Repeating an id changes nothing',
  body: NewEntry,
  answer: LogEntry,
  status: 201,
});

export const changeEntry = endpoint('PUT /api/daily-log/{id}', {
  summary: 'Correct an entry, or end a nap',
  body: editOf(NewEntry.omit({ id: true, childId: true, kind: true }).partial()),
  answer: LogEntry,
});

export const removeEntry = endpoint('DELETE /api/daily-log/{id}', {
  summary: 'Remove an entry from the log',
});
