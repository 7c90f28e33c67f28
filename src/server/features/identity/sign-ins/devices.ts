import { distrustDevices } from '#server/features/identity/accounts/known-devices.ts';
import { readUserAgent } from '#server/features/identity/accounts/user-agent.ts';
import { inEachCenterOf, ofAccount } from '#server/features/identity/accounts/logins.ts';
import { holdOwnLogin } from '#server/features/identity/accounts/credentials.ts';
import { groupsOf } from '#contract/lists.ts';
import { found } from '#server/platform/refusal.ts';
import { endHolds } from '#server/features/identity/accounts/holds.ts';
import { and, eq, gt } from 'drizzle-orm';
import type { Device } from '#contract/features/identity/sign-ins/endpoints.ts';
import { endDevice } from '#server/features/identity/accounts/sessions.ts';
import type { Caller } from '#server/access/actor.ts';
import { sessionLifetime } from '#server/access/session.ts';
import { notInDemo } from '#server/features/identity/accounts/messages.ts';
import { sessions } from '#server/features/identity/accounts/tables.ts';
import { after } from '#server/platform/clock.ts';

/* Strangers share the demo's accounts, so there each one sees and ends only their own sign-in. */

async function loadSessions(caller: Caller) {
  const { actor, center, now } = caller;
  const isAlive = gt(sessions.lastSeenAt, after(now, -sessionLifetime));
  const all = await inEachCenterOf(caller, actor.accountId, async ({ tx }, accountId) =>
    tx
      .select()
      .from(sessions)
      .where(
        center.isDemo ? eq(sessions.id, actor.sessionId) : and(eq(sessions.accountId, accountId), isAlive),
      ),
  );
  const rankOf = ({ id }: { id: string }) => Number(id !== actor.sessionId);
  return all
    .flat()
    .toSorted((a, b) => rankOf(a) - rankOf(b) || +b.lastSeenAt - +a.lastSeenAt || a.id.localeCompare(b.id));
}

/** In all of the caller's centres. A device that has entered several is listed once. */
export async function findDevices(caller: Caller): Promise<Device[]> {
  const { actor } = caller;
  const rows = groupsOf(await loadSessions(caller), ({ id, deviceHash }) => deviceHash ?? id).map(
    ([first]) => first,
  );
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
  const device = found((await loadSessions(caller)).find((it) => it.id === id));
  await endDevice(caller, caller.actor.accountId, device);
  // A sign-in does not say which trusted device it is on, so all lose their trust: this one may be lost.
  await distrustDevices(caller.tx, ofAccount(caller.actor.accountId));
}

export async function signOtherDevicesOut(caller: Caller): Promise<void> {
  await endHolds(caller, (await holdOwnLogin(caller)).id, caller.actor.sessionId);
}
