import { z } from 'zod';
import { endpoint } from '#contract/endpoint.ts';
import { Day, Id, Month } from '#contract/fields.ts';
import { auditKinds } from './rules.ts';

export const AuditEvent = z.object({
  id: z.string(),
  at: z.string(),
  action: z.string().describe('`subject.verb`, such as `child.update`'),
  kind: z.enum(auditKinds),
  actor: z
    .object({ id: z.string(), name: z.string().nullable().describe('Null once nothing names the account') })
    .nullable()
    .describe('Null when no one signed in acted'),
  subject: z
    .object({ name: z.string().nullable(), day: Day.nullable(), month: Month.nullable() })
    .describe('The person and the date that the action was about, as far as they are still known'),
});

export type AuditEvent = z.output<typeof AuditEvent>;

export const listAuditEvents = endpoint('GET /api/audit-trail', {
  summary: 'Who did what to whom, newest first',
  query: z.object({
    kind: z.enum(auditKinds).optional(),
    about: Id.optional().describe('Only what concerns this child, parent or nanny'),
    cursor: z
      .string()
      .regex(/^\d{1,15}$/)
      .optional()
      .describe('The `nextCursor` of the page before'),
  }),
  answer: z.object({ events: z.array(AuditEvent), nextCursor: z.string().nullable() }),
});
