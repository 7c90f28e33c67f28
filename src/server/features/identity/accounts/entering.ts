import { sessions } from './tables.ts';
import { recordAudit } from '#server/platform/audit/audit.ts';
import { only } from '#server/platform/db/sql.ts';
import { holdOwnLogin } from './credentials.ts';
import { found, notFound } from '#server/platform/refusal.ts';
import { eq } from 'drizzle-orm';
import { describeMe, findAccount } from './queries.ts';
import { changeLogin, inEachMembership } from './logins.ts';
import type { Caller } from '#server/access/actor.ts';
import type { Me } from '#contract/features/identity/accounts/endpoints.ts';
import { tokenIn, deviceHashOf, hashToken } from '#server/platform/tokens.ts';

/** The device stays signed in where it was, so that its other tabs go on working. An expired centre can be entered, and read. */
export async function enterCenter(caller: Caller, centerId: string, token: string): Promise<Me> {
  const { tx, actor, center, now } = caller;
  if (centerId === center.id) return describeMe(caller, actor.accountId);
  if (center.isDemo) throw notFound();
  const login = await holdOwnLogin(caller);
  const deviceHash = deviceHashOf(token);
  const { userAgent } = only(
    await tx.update(sessions).set({ deviceHash }).where(eq(sessions.id, actor.sessionId)).returning(),
  );

  const entered = await inEachMembership(caller, login.id, async (there, accountId) => {
    if (there.center.id !== centerId || !(await findAccount(tx, accountId))?.hasRole) return [];
    await tx
      .insert(sessions)
      .values({
        accountId,
        tokenHash: hashToken(tokenIn(centerId, token)),
        deviceHash,
        userAgent,
        createdAt: now,
        lastSeenAt: now,
      })
      .onConflictDoUpdate({ target: [sessions.centerId, sessions.tokenHash], set: { lastSeenAt: now } });
    await recordAudit(there, { action: 'account.sign_in', accountId, subjectId: accountId });
    return [await describeMe(there, accountId)];
  });
  await changeLogin(tx, login.id, { lastCenterId: centerId });
  return found(entered.flat()[0]);
}
