import { and, eq, isNull, lt, ne, sql } from 'drizzle-orm';
import { after, day } from '../clock.ts';
import { only } from '../db/sql.ts';
import type { Scope } from '../scope.ts';
import type { Services } from '../services.ts';
import { draft, transmit, type LoggedMail } from './delivery.ts';
import { emails } from './tables.ts';
import { templateNamed } from './template.ts';

/** Whether a mail is recent enough to be sent again. Its template may still find it out of date. */
export function isRecentEnough(
  { template, createdAt }: Pick<LoggedMail, 'template' | 'createdAt'>,
  now: Date,
) {
  const spec = templateNamed(template);
  return spec !== undefined && now.getTime() - createdAt.getTime() < (spec.resendableFor ?? 7 * day);
}

/** Whether `prepareResend` would send it. The only way to know is to draft it, so the draft's writes are rolled back. */
export async function canBeResent(scope: Scope, id: string): Promise<boolean> {
  const row = only(await scope.tx.select().from(emails).where(eq(emails.id, id)));
  const spec = templateNamed(row.template);
  if (!spec) return false;
  await scope.tx.execute(sql`savepoint trial`);
  const drafted = await draft(spec, scope, row);
  await scope.tx.execute(sql`rollback to savepoint trial`);
  return drafted !== undefined;
}

/** For a mail that a new one replaces: its retries stop, so that both cannot arrive. */
export async function withdrawMail({ tx }: Scope, id: string): Promise<void> {
  await tx.delete(emails).where(and(eq(emails.id, id), ne(emails.status, 'sent')));
}

/** A copy has its own Message-ID: a mailbox would hide a second mail that came with the first one's. */
async function logCopy({ tx, now }: Scope, original: LoggedMail): Promise<LoggedMail> {
  const { template, payload, recipient, language, subject, reference } = original;
  const copy = { template, payload, recipient, language, subject, reference, createdAt: now };
  return only(await tx.insert(emails).values(copy).returning());
}

/**
 * Writes a logged mail afresh, and gives the function that sends it, to be run after the commit.
 * Resolves to nothing when the mail is out of date.
 */
export async function prepareResend(scope: Scope, original: LoggedMail) {
  const spec = templateNamed(original.template);
  const drafted = spec && isRecentEnough(original, scope.now) && (await draft(spec, scope, original));
  if (!drafted) return undefined;
  const row = original.status === 'sent' ? await logCopy(scope, original) : original;
  return async (services: Services) => {
    const { status, error } = await transmit(services, row, drafted);
    return { id: row.id, recipient: drafted.envelope.recipient, status, error };
  };
}

/** Addresses and subjects are personal data. The proof that an invoice was sent is kept. */
export async function discardOldMail({ tx, now }: Scope): Promise<void> {
  await tx.delete(emails).where(and(lt(emails.createdAt, after(now, -365 * day)), isNull(emails.reference)));
}
