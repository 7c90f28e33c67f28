import { and, desc, eq, gt } from 'drizzle-orm';
import type { Device } from '#contract/features/identity/sign-ins/endpoints.ts';
import type { Caller } from '#server/access/actor.ts';
import { sessionLifetime } from '#server/access/session.ts';
import { notInDemo } from '#server/features/identity/accounts/messages.ts';
import { endSession, endSessions } from '#server/features/identity/accounts/sessions.ts';
import { sessions } from '#server/features/identity/accounts/tables.ts';
import { after } from '#server/platform/clock.ts';
import { notFound } from '#server/platform/refusal.ts';
import { readUserAgent } from './rules.ts';

/* Strangers share the demo's accounts, so there each one sees and ends only their own sign-in. */

export async function findDevices({ tx, actor, center, now }: Caller): Promise<Device[]> {
  const isCurrent = eq(sessions.id, actor.sessionId);
  const isAlive = gt(sessions.lastSeenAt, after(now, -sessionLifetime));
  const rows = await tx
    .select()
    .from(sessions)
    .where(center.isDemo ? isCurrent : and(eq(sessions.accountId, actor.accountId), isAlive))
    .orderBy(desc(isCurrent), desc(sessions.lastSeenAt), sessions.id);
  return rows.map(({ id, userAgent, createdAt, lastSeenAt }) => ({
    id,
    ...readUserAgent(userAgent ?? ''),
    isCurrent: id === actor.sessionId,
    createdAt: createdAt.toISOString(),
    lastSeenAt: lastSeenAt.toISOString(),
  }));
}

export async function signDeviceOut(caller: Caller, id: string): Promise<void> {
  if (caller.center.isDemo && id !== caller.actor.sessionId) throw notInDemo();
  if (!(await endSession(caller, caller.actor.accountId, id))) throw notFound();
}

export async function signOtherDevicesOut(caller: Caller): Promise<void> {
  if (caller.center.isDemo) throw notInDemo();
  await endSessions(caller, caller.actor.accountId, caller.actor.sessionId);
}
