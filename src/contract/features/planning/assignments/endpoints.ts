import { z } from 'zod';
import { endpoint } from '#contract/endpoint.ts';
import { Hours, overbooking } from '#contract/features/planning/occupancy/endpoints.ts';
import {
  clearable,
  countUpTo,
  Day,
  DayOrInstant,
  editOf,
  Id,
  inJson,
  Named,
  someIds,
  Span,
  Weekdays,
} from '#contract/fields.ts';
import { bulkLimits, conflictReasons } from './rules.ts';

export const Assignment = z.object({
  id: z.string(),
  date: Day,
  child: Named,
  nanny: Named.nullable(),
  hours: z.array(Span).optional().describe('Left out when the day takes the opening hours'),
  locked: z.literal(true).optional().describe('Present when the caller may not change it'),
  absent: z.literal(true).optional().describe('Present when the child was declared absent, and has not come'),
  departed: z.literal(true).optional().describe('Present when its child or its nanny has been archived'),
});

export type Assignment = z.output<typeof Assignment>;

const SavedAssignment = Assignment.extend({
  ...overbooking,
  warning: z
    .literal('center_closed')
    .optional()
    .describe('The day is kept, and billed only if the child comes'),
});

export type SavedAssignment = z.output<typeof SavedAssignment>;

const OwnHours = Hours.nullable().optional().describe('Without them, the day takes the opening hours');

const NewAssignment = z.object({ date: DayOrInstant, childId: Id, nannyId: clearable(Id), hours: OwnHours });

const Range = z.object({ start: DayOrInstant.optional(), end: DayOrInstant.optional() });

export const listAssignments = endpoint('GET /api/assignments', {
  summary: 'The planned days of a range, both ends included. By default, this month',
  query: Range.extend({
    nannyId: Id.optional().describe('Her days, and those of her sections that name no nanny'),
    childId: Id.optional(),
    sectionId: Id.optional(),
  }),
  answer: z.array(Assignment),
});

export const getChildSchedule = endpoint('GET /api/parent/child/{id}/schedule', {
  summary: 'The planned days of one child. By default, this month',
  query: Range,
  answer: z.array(Assignment),
});

export const getAssignment = endpoint('GET /api/assignments/{id}', {
  summary: 'One planned day',
  answer: Assignment,
});

export const assignChild = endpoint('POST /api/assignments', {
  summary: 'Plan a child on a day',
  body: NewAssignment.extend({
    restores: Id.optional().describe(
      'The id of the day that was just removed, so that its booking comes back with it',
    ),
  }),
  answer: SavedAssignment,
  status: 201,
});

export const updateAssignment = endpoint('PUT /api/assignments/{id}', {
  summary: 'Change a planned day',
  body: editOf(NewAssignment.partial()),
  answer: SavedAssignment,
});

export const removeAssignment = endpoint('DELETE /api/assignments/{id}', { summary: 'Remove a planned day' });

/* Bulk changes. Each has a preview, which takes the same fields in its query, lists joined by commas. */

const RangePlan = z.object({
  start: DayOrInstant,
  end: DayOrInstant,
  weekdays: Weekdays,
  childIds: someIds(bulkLimits.children),
  nannyId: clearable(Id).describe(
    'By default, each child’s only linked nanny. Null, or empty in a query: no nanny',
  ),
  hours: OwnHours,
});

const WeekCopy = z.object({
  from: DayOrInstant.describe('Any day of the week to copy'),
  to: DayOrInstant.describe('Any day of the first week to fill'),
  weeks: countUpTo(bulkLimits.weeks).optional().describe('How many weeks in a row to fill. By default, one'),
  nannyId: Id.optional().describe('Copies only her days'),
});

const Removal = RangePlan.omit({ hours: true }).extend({
  weekdays: Weekdays.optional(),
  nannyId: Id.optional().describe('Removes only her days'),
});

export const BulkOutcome = z.object({
  ...overbooking,
  count: z.int().describe('The days added or removed'),
  childCount: z.int().describe('The children that those days belong to'),
  conflicts: z
    .array(
      z.object({
        child: Named,
        reason: z.enum(conflictReasons),
        count: z.int(),
        dates: z.array(Day).describe(`The first ${bulkLimits.listedDates}`),
      }),
    )
    .describe('The days left as they are, by child and reason'),
});

export type BulkOutcome = z.output<typeof BulkOutcome>;

export const previewRange = endpoint('GET /api/assignments/range/preview', {
  summary: 'What planning a range would do',
  query: RangePlan.extend({ hours: inJson(Hours.nullable()) }),
  answer: BulkOutcome,
});

export const planRange = endpoint('POST /api/assignments/range', {
  summary: 'Plan children on chosen weekdays of a range, skipping conflicts',
  body: RangePlan,
  answer: BulkOutcome,
});

export const previewWeekCopy = endpoint('GET /api/assignments/copy-week/preview', {
  summary: 'What copying a week would do',
  query: WeekCopy,
  answer: BulkOutcome,
});

export const copyWeek = endpoint('POST /api/assignments/copy-week', {
  summary: 'Copy a week’s planning to other weeks, skipping conflicts',
  body: WeekCopy,
  answer: BulkOutcome,
});

export const previewRemoval = endpoint('GET /api/assignments/remove/preview', {
  summary: 'What removing a range would do',
  query: Removal,
  answer: BulkOutcome,
});

export const removeRange = endpoint('POST /api/assignments/remove', {
  summary: 'Remove children’s planned days in a range',
  body: Removal,
  answer: BulkOutcome,
});
