import { z } from 'zod';
import { endpoint } from '#contract/endpoint.ts';
import { LogEntry } from '#contract/features/care/daily-log/endpoints.ts';
import { SafetySheet } from '#contract/features/care/safety/endpoints.ts';
import { OpeningTerms } from '#contract/features/identity/centers/endpoints.ts';
import { Placement, SectionLabel } from '#contract/features/people/sections/endpoints.ts';
import { DayDeclarations } from '#contract/features/planning/absences/endpoints.ts';
import { ClosedDay } from '#contract/features/planning/closures/endpoints.ts';
import { Day, DayOrInstant, Named, Span } from '#contract/fields.ts';
import { AttendanceEvent } from './endpoints.ts';

export const Board = z.object({
  date: Day,
  now: z.string().describe('For a device whose clock is wrong'),
  closedDays: z.array(ClosedDay).describe('Of the week ahead'),
  sections: z.array(SectionLabel),
  opening: OpeningTerms,
  children: z.array(
    Named.extend({
      plannedDays: z.array(Day).describe('Of the week ahead, for a morning without a network'),
      hours: z
        .record(z.string(), z.array(Span))
        .describe('By date, for the planned days that have their own'),
      placements: z.array(Placement),
      declared: DayDeclarations.nullable(),
      sheet: SafetySheet,
    }),
  ),
  events: z
    .array(AttendanceEvent)
    .describe('Of the day and those beside it, and of any day whose departure was forgotten'),
  entries: z.array(LogEntry),
});

export type Board = z.output<typeof Board>;

export const getBoard = endpoint('GET /api/today', {
  summary: 'All that staff need for the day, in one answer that a device can keep',
  query: z.object({
    date: DayOrInstant.optional().describe('By default, today'),
    childId: z.uuid().optional().describe('Only this child, to update an earlier answer'),
  }),
  answer: Board,
});
