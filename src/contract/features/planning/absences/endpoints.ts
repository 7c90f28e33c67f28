import { z } from 'zod';
import { endpoint } from '#contract/endpoint.ts';
import { clearable, Day, DayOrInstant, editOf, Id, Month, Named, text, Time } from '#contract/fields.ts';
import { limits } from '#contract/limits.ts';
import { absenceReasons, dayOutcomes, noticeKinds } from './rules.ts';

const declared = {
  id: z.string(),
  childId: z.string(),
  note: z.string().nullable().describe('For its author and the child’s staff only, like authorName'),
  authorName: z.string().nullable(),
  declaredAt: z.string().nullable(),
  withdrawable: z.boolean().describe('Whether the caller may withdraw it'),
};

export const Absence = z.object({ ...declared, firstDay: Day, lastDay: Day, reason: z.enum(absenceReasons) });
export type Absence = z.output<typeof Absence>;

export const Notice = z.object({
  ...declared,
  kind: z.enum(noticeKinds),
  date: Day,
  expectedAt: z.string().nullable().describe('HH:MM, for a delay'),
});

export type Notice = z.output<typeof Notice>;

/** What was said of one child's day. */
export const DayDeclarations = z.object({
  absence: Absence.nullable(),
  delay: Notice.nullable(),
  notes: z.array(Notice),
});

export type DayDeclarations = z.output<typeof DayDeclarations>;

export const ReviewedAbsence = Absence.extend({
  child: Named,
  qualified: z.boolean().describe('Whether an admin has set or confirmed the reason'),
  certificateId: z.string().nullable().describe('Among the child’s documents'),
  excused: z.boolean(),
  days: z
    .array(z.object({ date: Day, outcome: z.enum(dayOutcomes) }))
    .describe('Its planned or attended days in the month'),
});

export type ReviewedAbsence = z.output<typeof ReviewedAbsence>;

const Note = clearable(text(limits.commentLength));

export const listDeclarations = endpoint('GET /api/children/{id}/declarations', {
  summary: 'A child’s absences, delays and morning notes, from today on',
  query: z.object({ absencesFrom: Day.optional().describe('To go further back') }),
  answer: z.object({ absences: z.array(Absence), notices: z.array(Notice) }),
});

export const declareAbsence = endpoint('POST /api/absences', {
  summary: 'Declare an absence, and tell the child’s staff',
  body: z.object({
    childId: Id,
    firstDay: DayOrInstant.describe('Today or later, except for an admin'),
    lastDay: DayOrInstant.optional().describe('By default, the first day'),
    reason: z
      .enum(absenceReasons)
      .default('other')
      .describe('Only an admin gives certified_illness, hospitalisation or exclusion'),
    excused: z.boolean().optional().describe('For an admin: not billed, whatever the reason'),
    note: Note,
  }),
  answer: Absence,
  status: 201,
});

export const listAbsences = endpoint('GET /api/absences', {
  summary: 'A month’s absences and the days that they leave billed, those to qualify first',
  query: z.object({ month: Month.optional() }),
  answer: z.object({
    absences: z.array(ReviewedAbsence),
    toQualify: z
      .array(z.object({ month: Month, count: z.int() }))
      .describe('The absences still to qualify that lie outside this month, by the month of their start'),
    waitingDays: z.int(),
    isInvoiced: z.boolean().describe('Whether invoices have been issued for the month'),
  }),
});

export const getAbsence = endpoint('GET /api/absences/{id}', {
  summary: 'One absence',
  answer: Absence.extend({ excused: z.boolean() }),
});

export const qualifyAbsence = endpoint('PUT /api/absences/{id}', {
  summary: 'Set or confirm the reason of an absence, excuse it, or correct its days',
  body: editOf(
    z.object({
      firstDay: DayOrInstant.optional(),
      lastDay: DayOrInstant.optional(),
      reason: z.enum(absenceReasons).optional(),
      excused: z.boolean().optional(),
    }),
  ),
  answer: Absence,
});

export const withdrawAbsence = endpoint('DELETE /api/absences/{id}', {
  summary: 'Withdraw an absence: all of it for an admin, its days from today on for its author',
});

export const sendNotice = endpoint('POST /api/day-notices', {
  summary: 'Announce a delay or leave a morning note, and tell the child’s staff',
  body: z.object({
    childId: Id,
    kind: z.enum(noticeKinds),
    date: DayOrInstant.optional().describe('Today or later. By default, today'),
    expectedAt: clearable(Time).describe('Required for a delay'),
    note: Note.describe('Required for a morning note'),
  }),
  answer: Notice,
  status: 201,
});

export const withdrawNotice = endpoint('DELETE /api/day-notices/{id}', {
  summary: 'Withdraw a delay or a morning note',
});

export const attachCertificate = endpoint('POST /api/absences/{id}/certificate', {
  summary: 'Attach a medical certificate to an absence, which then waits to be qualified again',
  upload: 'file',
  answer: z.object({ id: z.string() }),
  status: 201,
});
