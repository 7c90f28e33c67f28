import { eq } from 'drizzle-orm';
import type { Scope } from '#server/platform/scope.ts';
import { createToken } from '#server/platform/tokens.ts';
import { calendarLinks } from './tables.ts';

/** An account has one calendar token: a new one ends the last. */
export async function replaceCalendarToken({ tx, center, now }: Scope, accountId: string): Promise<string> {
  const { token, hash } = createToken(center.id);
  const link = { tokenHash: hash, createdAt: now };
  await tx
    .insert(calendarLinks)
    .values({ accountId, ...link })
    .onConflictDoUpdate({ target: [calendarLinks.centerId, calendarLinks.accountId], set: link });
  return token;
}

export async function revokeCalendarToken({ tx }: Scope, accountId: string): Promise<void> {
  await tx.delete(calendarLinks).where(eq(calendarLinks.accountId, accountId));
}
