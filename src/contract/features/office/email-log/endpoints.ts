import { z } from 'zod';
import { endpoint } from '#contract/endpoint.ts';
import { clearable, Flag, Month, text } from '#contract/fields.ts';
import { limits } from '#contract/limits.ts';
import { emailStatuses, lastEmailPage } from './rules.ts';

const Status = z.enum(emailStatuses);

const Filters = z.object({
  month: clearable(Month).describe('When the mail was written, in the centre’s time zone'),
  q: clearable(text(limits.nameLength)).describe('Words of the subject, the recipient or the invoice number'),
  status: clearable(Status),
});
export type EmailFilters = z.output<typeof Filters>;

export const LoggedEmail = z.object({
  id: z.string(),
  subject: z.string(),
  date: z.string(),
  sentAt: z.string().nullable(),
  recipients: z.array(z.string()),
  recipientName: z.string().nullable().describe('When the address is an account’s'),
  invoiceNumber: z.string().nullable(),
  status: Status,
  error: z.string().nullable().describe('What the mail server answered'),
  canResend: z
    .boolean()
    .describe('False without a mail server, and once the mail is too old or its recipient erased'),
});
export type LoggedEmail = z.output<typeof LoggedEmail>;

export const EmailLog = z.object({
  items: z.array(LoggedEmail),
  page: z.int().describe('The last page, when the one asked for is past it'),
  pages: z.int(),
  counts: z
    .object({ total: z.int(), sent: z.int(), pending: z.int(), error: z.int() })
    .describe('Within `month` and `q`, whatever `status` says'),
  firstMonth: Month.nullable().describe('The month of the oldest mail'),
  hasMailServer: z.boolean(),
});
export type EmailLog = z.output<typeof EmailLog>;

export const listEmails = endpoint('GET /api/admin/emaillogs', {
  summary: 'The centre’s mail, newest first, without its content',
  query: Filters.extend({ page: clearable(z.coerce.number<number>().int().min(1).max(lastEmailPage)) }),
  answer: EmailLog,
});

export const exportEmails = endpoint('GET /api/admin/emaillogs/export', {
  summary: 'Every mail that matches, for a spreadsheet',
  query: Filters,
  file: 'text/csv',
});

export const getEmailedInvoice = endpoint('GET /api/admin/emaillogs/{id}/invoice', {
  summary: 'The invoice that a mail carries',
  query: z.object({ inline: Flag }),
  file: 'application/pdf',
});

export const resendEmail = endpoint('POST /api/admin/emaillogs/{id}/resend', {
  summary: 'Write a mail afresh and send it now. 409 when it is out of date, or there is no mail server',
  answer: z.object({
    id: z.string().describe('A mail that had been sent gets a new line in the log'),
    recipient: z.string(),
    status: Status,
    error: z.string().nullable(),
  }),
});
