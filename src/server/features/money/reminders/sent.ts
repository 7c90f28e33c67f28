import { lt } from 'drizzle-orm';
import { after, day } from '#server/platform/clock.ts';
import type { Scope } from '#server/platform/scope.ts';
import { sentReminders } from './tables.ts';

/** Keeps those that have not gone out yet, and records them. Of two runs at once, only one gets each. */
export async function claim<Reminder extends { key: string }>({ tx, now }: Scope, due: Reminder[]) {
  if (due.length === 0) return [];
  const rows = await tx
    .insert(sentReminders)
    .values(due.map(({ key }) => ({ key, sentAt: now })))
    .onConflictDoNothing()
    .returning({ key: sentReminders.key });
  const claimed = new Set(rows.map(({ key }) => key));
  return due.filter(({ key }) => claimed.has(key));
}

/** A key names the day that it warns of, and that day is long past. */
export async function forgetOldReminders({ tx, now }: Scope): Promise<void> {
  await tx.delete(sentReminders).where(lt(sentReminders.sentAt, after(now, -60 * day)));
}
