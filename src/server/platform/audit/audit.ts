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
