import { isReadOnly } from '../db/sql.ts';
import type { Scope } from '../scope.ts';
import { auditEvents } from './tables.ts';

/** `subject.verb`, such as `child.update`. The first word says what `subjectId` is the id of. */
export type AuditAction = `${string}.${string}`;

export async function recordAudit(
  { tx, now }: Scope,
  event: { action: AuditAction; accountId: string | null; subjectId?: string },
): Promise<void> {
  await tx.insert(auditEvents).values({ ...event, at: now });
}

/** Reading goes on when a full disk has made the database read-only. The request's log line is then its only trace. */
export async function canAudit({ tx, config }: Scope): Promise<boolean> {
  return Boolean(config.DATABASE_URL) || !(await isReadOnly(tx));
}
