import { and, count, desc, eq, gte, lt, min } from 'drizzle-orm';
import { addMonths, dayAt, firstDayOf, monthOf, type Month } from '#contract/days.ts';
import type { EmailFilters, EmailLog } from '#contract/features/office/email-log/endpoints.ts';
import { emailPageSize } from '#contract/features/office/email-log/rules.ts';
import { accounts } from '#server/features/identity/accounts/tables.ts';
import { startOfDay } from '#server/platform/day-range.ts';
import { containsWords } from '#server/platform/db/search.ts';
import { only } from '#server/platform/db/sql.ts';
import { canBeResent, isRecentEnough } from '#server/platform/mail/log.ts';
import { emails } from '#server/platform/mail/tables.ts';
import { found } from '#server/platform/refusal.ts';
import type { Scope } from '#server/platform/scope.ts';

function matching({ center }: Scope, { month, q, status }: EmailFilters) {
  const startOf = (start: Month) => startOfDay(firstDayOf(start), center.timeZone);
  return and(
    month ? gte(emails.createdAt, startOf(month)) : undefined,
    month ? lt(emails.createdAt, startOf(addMonths(month, 1))) : undefined,
    status ? eq(emails.status, status) : undefined,
    containsWords(q ?? '', emails.subject, emails.recipient, emails.reference, accounts.name),
  );
}

const isRecipient = eq(accounts.email, emails.recipient);

/** Never the payload. */
export function findEmails(scope: Scope, filters: EmailFilters) {
  const { id, template, subject, recipient, reference, status, error, createdAt, sentAt } = emails;
  return scope.tx
    .select({
      id,
      template,
      subject,
      recipient,
      reference,
      status,
      error,
      createdAt,
      sentAt,
      name: accounts.name,
    })
    .from(emails)
    .leftJoin(accounts, isRecipient)
    .where(matching(scope, filters))
    .orderBy(desc(createdAt), desc(reference), id);
}

async function countEmails(scope: Scope, filters: EmailFilters): Promise<EmailLog['counts']> {
  const rows = await scope.tx
    .select({ status: emails.status, count: count() })
    .from(emails)
    .leftJoin(accounts, isRecipient)
    .where(matching(scope, { ...filters, status: undefined }))
    .groupBy(emails.status);
  const counts = { total: 0, sent: 0, pending: 0, error: 0 };
  for (const row of rows) {
    counts[row.status] = row.count;
    counts.total += row.count;
  }
  return counts;
}

export async function readLog(
  scope: Scope,
  input: EmailFilters & { page?: number | null },
): Promise<EmailLog> {
  const { tx, center, config, now } = scope;
  const hasMailServer = Boolean(config.SMTP_URL);
  const counts = await countEmails(scope, input);
  const pages = Math.max(1, Math.ceil(counts[input.status ?? 'total'] / emailPageSize));
  const page = Math.min(input.page ?? 1, pages);
  const rows = await findEmails(scope, input)
    .limit(emailPageSize)
    .offset((page - 1) * emailPageSize);
  const { oldest } = only(await tx.select({ oldest: min(emails.createdAt) }).from(emails));

  const resendable = new Set<string>();
  for (const row of rows) {
    const isWorthTrying = hasMailServer && row.recipient !== '' && isRecentEnough(row, now);
    if (isWorthTrying && (await canBeResent(scope, row.id))) resendable.add(row.id);
  }
  const items = rows.map((row) => ({
    ...row,
    date: row.createdAt.toISOString(),
    sentAt: row.sentAt?.toISOString() ?? null,
    recipients: [row.recipient],
    recipientName: row.name,
    invoiceNumber: row.reference,
    canResend: resendable.has(row.id),
  }));
  const firstMonth = oldest && monthOf(dayAt(oldest, center.timeZone));
  return { items, page, pages, counts, firstMonth, hasMailServer };
}

/** Held, so that its job cannot withdraw it while it is being sent again. */
export async function holdEmail({ tx }: Scope, id: string) {
  return found((await tx.select().from(emails).where(eq(emails.id, id)).for('share'))[0]);
}
