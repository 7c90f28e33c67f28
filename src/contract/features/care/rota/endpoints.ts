import { z } from 'zod';
import { leaveKinds, staffLeaveStatuses } from '#contract/features/people/nannies/rules.ts';
import { endpoint } from '#contract/endpoint.ts';
import { SectionLabel } from '#contract/features/people/sections/endpoints.ts';
import { Day, Id, Month, Name, Named, Span, editOf } from '#contract/fields.ts';

export const RotaShift = z.object({
  nannyId: z.string(),
  date: Day,
  ...Span.shape,
  breaks: z.array(Span),
  sectionId: z.string().nullable(),
  isPinned: z.boolean().describe('A proposal or a repair leaves her day as it is'),
});
export type RotaShift = z.output<typeof RotaShift>;

const givenShifts = z
  .array(
    z.object({
      nannyId: Id,
      date: Day,
      ...Span.shape,
      breaks: z.array(Span).max(3).default([]),
      sectionId: Id.nullable().default(null),
      isPinned: z.boolean().default(false),
    }),
  )
  .max(1000);

export const Gap = z.object({ date: Day, ...Span.shape, missing: z.int() });
export type Gap = z.output<typeof Gap>;

export const WorkLimits = z.object({
  dayHours: z.number().min(4).max(14),
  weekHours: z.number().min(10).max(60),
  averageHours: z.number().min(10).max(60).describe('A week, over 12 weeks'),
  dayRestHours: z.number().min(8).max(16),
  weekRestHours: z.number().min(24).max(60),
  breakAfterHours: z.number().min(3).max(8),
  breakMinutes: z.int().min(10).max(120),
});
export type WorkLimits = z.output<typeof WorkLimits>;

const Need = z.object({
  date: Day,
  ...Span.shape,
  children: z.int(),
  byRatio: z.int(),
  adults: z.int().describe('With the floor of two'),
  sections: z.record(z.string(), z.int()),
});
export type Need = z.output<typeof Need>;

const RotaPerson = Named.extend({
  sectionIds: z.array(z.string()),
  isQualified: z.boolean().describe('Of category 1'),
  countsWithChildren: z.boolean(),
  dueMinutes: z.int().nullable().describe('Her contracted hours, less leave and closed days'),
  days: z.array(
    z.object({
      date: Day,
      away: z.enum([...leaveKinds, 'left']).nullable(),
      unavailable: z.array(Span),
    }),
  ),
  weeksAround: z.array(z.int()).describe('Her minutes in the 11 weeks before, then the 11 after'),
});
export type RotaPerson = z.output<typeof RotaPerson>;

export const RotaWeek = z.object({
  week: Day,
  version: z.int(),
  isPublished: z.boolean(),
  hasUnpublished: z.boolean(),
  limits: WorkLimits,
  sections: z.array(SectionLabel),
  people: z.array(RotaPerson),
  shifts: z.array(RotaShift).describe('As last saved, without those that leave has since taken'),
  around: z.array(RotaShift).describe('Of the weeks before and after'),
  open: z.array(z.object({ date: Day, ...Span.shape })),
  needs: z.array(Need).describe('While children are expected, in order'),
  needsQualified: z.boolean().describe('At every moment'),
  months: z
    .array(z.object({ month: Month, required: z.int(), qualified: z.int() }))
    .describe('For the 40 % rule, if it applies: the minutes of the month’s other weeks that have a rota'),
});
export type RotaWeek = z.output<typeof RotaWeek>;

const week = Day.describe('A Monday');

export const getRotaWeek = endpoint('GET /api/rota/weeks/{week}', {
  summary: 'A week’s rota, with all that checking it needs',
  params: z.object({ week }),
  answer: RotaWeek,
});

export const saveRotaWeek = endpoint('POST /api/rota/weeks/{week}', {
  summary: 'Replace a week’s shifts. One that breaks a rule answers 409, which says which, unless `insist`',
  params: z.object({ week }),
  body: z.object({
    shifts: givenShifts,
    version: z.int().optional().describe('As it was last read. If the week has been saved since: 409'),
    publish: z.boolean().optional().describe('The staff see it, and each is told of her own changes'),
    insist: z.boolean().optional(),
  }),
  answer: RotaWeek,
});

export const PublishedWeek = z.object({
  isPublished: z.boolean(),
  sections: z.array(SectionLabel),
  people: z.array(Named.extend({ sectionIds: z.array(z.string()), awayOn: z.array(Day) })),
  shifts: z.array(RotaShift.omit({ isPinned: true })),
});
export type PublishedWeek = z.output<typeof PublishedWeek>;

export const getPublishedWeek = endpoint('GET /api/rota', {
  summary: 'The published rota of a week, by default this one. It says who is away, and never why',
  query: z.object({ week: week.optional() }),
  answer: PublishedWeek,
});

const onScreen = givenShifts.optional().describe('To start from. By default, those that are saved');
const Draft = z.object({ shifts: z.array(RotaShift), gaps: z.array(Gap) });

export const proposeWeek = endpoint('POST /api/rota/proposal', {
  summary: 'Draft a week around its pinned shifts. It saves nothing',
  body: z.object({ week, shifts: onScreen }),
  answer: Draft,
});

export const Repair = Draft.extend({
  couldCome: z.array(Named.extend({ date: Day })).describe('Off that day, and free to fill part of its gap'),
});
export type Repair = z.output<typeof Repair>;

export const repairWeek = endpoint('POST /api/rota/repair', {
  summary: 'Cover what is left of a week with the fewest changes. It saves nothing',
  body: z.object({
    week,
    shifts: onScreen,
    dates: z.array(Day).max(7).optional().describe('The days that may change. By default, all'),
  }),
  answer: Repair,
});

export const getDraftProgress = endpoint('GET /api/rota/progress', {
  summary: 'How far the running proposal or repair has gone, from 0 to 1',
  answer: z.object({ share: z.number().nullable() }),
});

export const getWorkLimits = endpoint('GET /api/rota/limits', {
  summary: 'The limits on working time',
  answer: WorkLimits,
});

export const updateWorkLimits = endpoint('PUT /api/rota/limits', {
  summary: 'Change them, for a collective agreement',
  body: editOf(WorkLimits.partial()),
  answer: WorkLimits,
});

export const Pattern = Named.extend({ week: Day, shifts: z.array(RotaShift) });
export type Pattern = z.output<typeof Pattern>;

export const listPatterns = endpoint('GET /api/rota/patterns', {
  summary: 'The weeks kept as patterns',
  answer: z.array(Pattern),
});

export const addPattern = endpoint('POST /api/rota/patterns', {
  summary: 'Keep a week’s shifts as a pattern',
  body: z.object({ name: Name, week, shifts: givenShifts }),
  answer: Pattern,
  status: 201,
});

export const removePattern = endpoint('DELETE /api/rota/patterns/{id}', { summary: 'Delete a pattern' });

export const StaffLeave = z.object({
  id: z.string(),
  nanny: Named,
  kind: z.enum(leaveKinds),
  firstDay: Day,
  lastDay: Day.nullable(),
  status: z.enum(staffLeaveStatuses),
});
export type StaffLeave = z.output<typeof StaffLeave>;

export const listStaffLeave = endpoint('GET /api/staff-leave', {
  summary:
    'Leave of the last twelve months and to come, the latest first: everyone’s for an admin, and her own for a nanny',
  answer: z.array(StaffLeave),
});

export const addStaffLeave = endpoint('POST /api/staff-leave', {
  summary:
    'Ask for leave. An admin’s entry, and an illness that lasts today or starts tomorrow, need no answer',
  body: z.object({
    nannyId: Id.optional().describe('By default, the caller'),
    kind: z.enum(leaveKinds),
    firstDay: Day,
    lastDay: Day,
  }),
  answer: StaffLeave,
  status: 201,
});

export const LeaveImpact = z.object({
  gaps: z.array(Gap).describe('That it adds to the weeks which have a rota'),
  shortDays: z
    .array(z.object({ date: Day, required: z.int(), left: z.int() }))
    .describe('On which too few people would be left, for the busiest moment or for the length of the day'),
});
export type LeaveImpact = z.output<typeof LeaveImpact>;

export const getLeaveImpact = endpoint('GET /api/staff-leave/{id}/impact', {
  summary: 'What accepting it would do to cover',
  answer: LeaveImpact,
});

export const answerStaffLeave = endpoint('POST /api/staff-leave/{id}/answer', {
  summary: 'Accept or decline leave that was asked for',
  body: z.object({ status: z.enum(['accepted', 'declined']) }),
  answer: StaffLeave,
});

export const endStaffLeave = endpoint('PUT /api/staff-leave/{id}/end', {
  summary: 'Move the last day of leave',
  body: z.object({ lastDay: Day }),
  answer: StaffLeave,
});

export const removeStaffLeave = endpoint('DELETE /api/staff-leave/{id}', {
  summary: 'Delete leave. A nanny may withdraw her own until it is accepted',
});

const Hours = z.object({
  contracted: z.int(),
  planned: z.int().describe('In the published rota'),
  worked: z.int().describe('Clocked, less breaks'),
  breaks: z.int(),
  leave: z.int().describe('Contracted time that leave or a closed day stands for'),
  balance: z.int().describe('Worked and leave less contracted, for the days before today'),
});

export const PersonHours = Named.extend({
  ...Hours.shape,
  leaveDays: z.record(z.enum(leaveKinds), z.int()),
  runningBalance: z.int().describe('From the first day that she clocked to the month’s end'),
  openShifts: z.int().describe('Earlier days with no departure, which count for nothing'),
  days: z.array(
    Hours.extend({ date: Day, clocked: z.string(), away: z.enum([...leaveKinds, 'closed']).nullable() }),
  ),
});
export type PersonHours = z.output<typeof PersonHours>;

export const getHours = endpoint('GET /api/rota/hours', {
  summary: 'A month’s hours for payroll, in minutes: everyone’s for an admin, and her own for a nanny',
  query: z.object({ month: Month.optional() }),
  answer: z.array(PersonHours),
});

export const downloadHours = endpoint('GET /api/rota/hours/file', {
  summary: 'The same as a spreadsheet, or as a sheet for each person to sign',
  query: z.object({ month: Month.optional(), format: z.enum(['xlsx', 'csv', 'pdf']).default('xlsx') }),
  file: 'application/octet-stream',
});
