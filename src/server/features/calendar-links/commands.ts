import { eq } from 'drizzle-orm';
import type { Caller } from '#server/access/actor.ts';
import { siteAddress } from '#server/platform/config/config.ts';
import type { Scope } from '#server/platform/scope.ts';
import { createToken } from '#server/platform/tokens.ts';
import { noLinkInDemo } from './messages.ts';
import { calendarLinks } from './tables.ts';

export async function replaceCalendarLink({ tx, center, config, actor, now }: Caller) {
  if (center.isDemo) throw noLinkInDemo();
  const { token, hash } = createToken(center.id);
  const link = { tokenHash: hash, createdAt: now };
  await tx
    .insert(calendarLinks)
    .values({ accountId: actor.accountId, ...link })
    .onConflictDoUpdate({ target: [calendarLinks.centerId, calendarLinks.accountId], set: link });
  return { url: `${siteAddress(config)}/api/calendar/${token}/planning.ics`, createdAt: now.toISOString() };
}

export async function revokeCalendarLink({ tx }: Scope, accountId: string): Promise<void> {
  await tx.delete(calendarLinks).where(eq(calendarLinks.accountId, accountId));
}
