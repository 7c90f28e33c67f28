import { z } from 'zod';
import { endpoint } from '#contract/endpoint.ts';
import { groups } from '#contract/features/people/children/rules.ts';
import { nannyRoles } from '#contract/features/people/nannies/rules.ts';
import { clearable, Day, DayOrInstant, editOf, Flag, Id, Name, Named, text, Time } from '#contract/fields.ts';
import { limits } from '#contract/limits.ts';
import {
  listSize,
  maxChildrenInvolved,
  maxExportedReports,
  priorities,
  readCursor,
  recentDays,
  reportStatuses,
  reportTypes,
} from './rules.ts';

export const Report = z.object({
  id: z.string(),
  type: z.enum(reportTypes),
  priority: z.enum(priorities),
  status: z.enum(reportStatuses),
  childId: z.string(),
  nannyId: z.string(),
  child: Named.extend({
    initials: z.string(),
    age: z.int().nullable().describe('In whole years, on the report’s date'),
    ageInMonths: z.int().nullable().describe('Null without a birth date'),
    group: z.enum(groups).nullable(),
  }),
  nanny: Named.extend({ initials: z.string(), role: z.enum(nannyRoles) }),
  summary: z.string(),
  details: z.string().nullable(),
  date: Day,
  time: z.string(),
  duration: z.string().nullable(),
  childrenInvolved: z.int().nullable(),
  createdAt: z.string(),
  changedAt: z.string().nullable(),
  cursor: z.string().describe('Give it as `before` to get the reports that follow this one'),
  editable: z.boolean().describe('Whether the caller may change or delete this report'),
  read: z.boolean().optional().describe('For a guardian: whether they have marked it as read'),
  readBy: z
    .array(Named.extend({ readAt: z.string() }))
    .optional()
    .describe('For the child’s staff: the guardians who have marked it as read'),
});

export type Report = z.output<typeof Report>;

const Filters = z.object({
  recent: Flag.describe(`Only the last ${recentDays} days`),
  type: z.enum(reportTypes).optional(),
  childId: Id.optional(),
  q: z
    .string()
    .trim()
    .max(limits.nameLength)
    .optional()
    .describe('Words to find in the texts and the names, without accents or case'),
});

export type ReportFilters = z.output<typeof Filters>;
export type SentFilters = z.input<typeof Filters>;

const Listing = Filters.extend({
  before: z
    .string()
    .refine((cursor) => readCursor(cursor) !== undefined)
    .transform(readCursor)
    .optional()
    .describe('The `cursor` of the last report of the page before'),
  limit: z.coerce.number<number>().int().min(1).max(listSize.max).default(listSize.usual),
});

const NewReport = z.object({
  childId: Id,
  nannyId: Id,
  type: z.enum(reportTypes).optional().describe('By default, incident'),
  priority: z.enum(priorities).optional().describe('By default, moyenne'),
  status: z.enum(reportStatuses).optional(),
  date: DayOrInstant,
  time: Time,
  summary: text(limits.commentLength),
  details: clearable(text(limits.textLength)),
  duration: clearable(Name).describe('Kept for a behaviour report only, like childrenInvolved'),
  childrenInvolved: clearable(z.int().min(1).max(maxChildrenInvolved)),
});

export const listReports = endpoint('GET /api/reports', {
  summary: 'The reports that the caller may read, latest first',
  query: Listing,
  answer: z.array(Report),
});

export const listChildReports = endpoint('GET /api/parent/child/{id}/reports', {
  summary: 'One child’s reports, latest first',
  query: Listing.omit({ childId: true }),
  answer: z.array(Report),
});

export const countReports = endpoint('GET /api/reports/stats', {
  summary: 'How many reports pass the filters',
  query: Filters,
  answer: z.object({
    total: z.int(),
    week: z.int().describe('Dated from Monday to Sunday of this week'),
    highPriority: z.int(),
    unread: z.int().describe('About the caller’s own children, and not marked as read'),
  }),
});

export const exportReports = endpoint('GET /api/reports/pdf', {
  summary: `The reports that pass the filters, ${maxExportedReports} at most, as one PDF`,
  query: Filters,
  file: 'application/pdf',
});

export const getReport = endpoint('GET /api/reports/{id}', { summary: 'One report', answer: Report });

export const downloadReport = endpoint('GET /api/reports/{id}/pdf', {
  summary: 'One report as a PDF',
  file: 'application/pdf',
});

export const createReport = endpoint('POST /api/reports', {
  summary: 'File a report, and tell the child’s guardians and the admins',
  body: NewReport,
  answer: Report,
  status: 201,
});

export const updateReport = endpoint('PUT /api/reports/{id}', {
  summary: 'Change a report, which makes it unread again',
  body: editOf(NewReport.partial()),
  answer: Report,
});

export const deleteReport = endpoint('DELETE /api/reports/{id}', { summary: 'Delete a report' });

export const markReportRead = endpoint('PUT /api/reports/{id}/read', {
  summary: 'Say, as a guardian, that one has read a report',
  body: z.object({
    changedAt: z
      .string()
      .nullable()
      .optional()
      .describe('That of the report as it was read: 409 if it has changed since'),
  }),
  answer: Report,
});

export const markReportUnread = endpoint('PUT /api/reports/{id}/unread', {
  summary: 'Take back one’s reading of a report',
  answer: Report,
});
