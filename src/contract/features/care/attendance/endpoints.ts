import { z } from 'zod';
import { endpoint } from '#contract/endpoint.ts';
import { LogEntry } from '#contract/features/care/daily-log/endpoints.ts';
import { clearable, Day, DayOrInstant, editOf, Id, Instant, Name } from '#contract/fields.ts';
import { eventTypes, statuses } from './rules.ts';

export const Visit = z.object({
  id: z.string().describe('That of its arrival event'),
  arrivedAt: z.string(),
  leftAt: z.string().nullable(),
  collectedBy: z.string().nullable().describe('Null for a parent'),
});

export type Visit = z.output<typeof Visit>;

export const Attendance = z.object({
  childId: z.string(),
  status: z.enum(statuses),
  planned: z.boolean().describe('False on a closed day'),
  visits: z.array(Visit),
});

export type Attendance = z.output<typeof Attendance>;

export const AttendanceEvent = z.object({
  id: z.string(),
  childId: z.string(),
  type: z.enum(eventTypes),
  at: z.string(),
  date: Day,
  collectedBy: z.string().nullable(),
  authorName: z.string(),
  cancelled: z.boolean(),
  corrections: z
    .array(
      z.object({
        id: z.string(),
        from: z.string(),
        to: z.string().nullable().describe('Null when the event was cancelled'),
        authorName: z.string(),
        madeAt: z.string(),
      }),
    )
    .describe('Oldest first'),
});

export type AttendanceEvent = z.output<typeof AttendanceEvent>;

export const ChildDay = Attendance.extend({
  childName: z.string(),
  date: Day,
  entries: z.array(LogEntry).describe('Earliest first'),
});

export type ChildDay = z.output<typeof ChildDay>;

const OneDay = z.object({ date: DayOrInstant.optional().describe('By default, today') });

export const listAttendance = endpoint('GET /api/attendance', {
  summary: 'The caller’s children who were planned on a day or came, with their visits',
  query: OneDay,
  answer: z.array(Attendance),
});

export const getChildDay = endpoint('GET /api/children/{id}/day', {
  summary: 'One child’s visits and log on one day',
  query: OneDay,
  answer: ChildDay,
});

export const recordEvent = endpoint('POST /api/attendance/events', {
  summary: 'Record an arrival or a departure. Repeating an id changes nothing',
  body: z.object({
    id: Id.describe('Made by the client'),
    childId: Id,
    type: z.enum(eventTypes),
    at: Instant,
    collectedBy: clearable(Name).describe('Kept for a departure only'),
  }),
  answer: AttendanceEvent,
  status: 201,
});

export const undoEvent = endpoint('DELETE /api/attendance/events/{id}', {
  summary: 'Cancel one event, leaving a trace. The same arrival recorded by someone else stands',
});

export const correctEvent = endpoint('POST /api/attendance/corrections', {
  summary:
    'Move or remove one end of a visit, or correct who collected, leaving a trace. Repeating an id changes nothing',
  body: editOf(
    z.object({
      id: Id.describe('Made by the client'),
      eventId: Id,
      at: Instant.nullish().describe('Null removes a departure, or an arrival with its whole visit'),
      collectedBy: clearable(Name).describe('For a departure'),
    }),
  ),
  answer: AttendanceEvent,
  status: 201,
});
