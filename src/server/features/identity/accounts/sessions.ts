import { inEachCenterOf } from './logins.ts';
import { and, eq, lt, not, sql } from 'drizzle-orm';
import type { Me } from '#contract/features/identity/accounts/endpoints.ts';
import { sessionLifetime } from '#server/access/session.ts';
import { recordAudit } from '#server/platform/audit/audit.ts';
import { after } from '#server/platform/clock.ts';
import type { Exchange } from '#server/platform/http/exchange.ts';
import { inCenter, type Scope } from '#server/platform/scope.ts';
import { createToken, readToken, deviceHashOf } from '#server/platform/tokens.ts';
import { describeMe } from './queries.ts';
import { sessions } from './tables.ts';

export interface SignIn {
  me: Me;
  token: string;
}

export async function startSession(scope: Scope, accountId: string, userAgent?: string): Promise<SignIn> {
  const { token, hash } = createToken(scope.center.id);
  const { tx, now } = scope;
  await tx.insert(sessions).values({
    accountId,
    tokenHash: hash,
    deviceHash: deviceHashOf(token),
    userAgent,
    createdAt: now,
    lastSeenAt: now,
  });
  await recordAudit(scope, { action: 'account.sign_in', accountId, subjectId: accountId });
  return { me: await describeMe(scope, accountId), token };
}

type SignedDevice = Pick<typeof sessions.$inferSelect, 'id' | 'deviceHash'>;

const isOf = ({ id, deviceHash }: SignedDevice) =>
  sql`(${sessions.id} = ${id} or coalesce(${sessions.deviceHash} = ${deviceHash}, false))`;

export async function deviceOf({ tx }: Scope, sessionId: string) {
  return (await tx.select().from(sessions).where(eq(sessions.id, sessionId)))[0];
}

/** Signs a device out of every centre that it has entered. */
export async function endDevice(scope: Scope, accountId: string, device: SignedDevice): Promise<void> {
  await inEachCenterOf(scope, accountId, async ({ tx }, theirs) =>
    tx.delete(sessions).where(and(eq(sessions.accountId, theirs), isOf(device))),
  );
}

/** Ends the sign-in that the request's cookie holds, if any. */
export async function endThisSession({ services, cookieToken, sessionToken }: Exchange): Promise<void> {
  const held = [...new Set([sessionToken, cookieToken])].flatMap((token) => readToken(token) ?? []);
  for (const session of held) {
    await inCenter(services, session.centerId, async (scope) => {
      const [ended] = await scope.tx.select().from(sessions).where(eq(sessions.tokenHash, session.hash));
      if (!ended) return;
      const { accountId } = ended;
      await endDevice(scope, accountId, ended);
      await recordAudit(scope, { action: 'account.sign_out', accountId, subjectId: accountId });
    });
  }
}

/** A device holds one sign-in: the new one replaces any that it had. */
export async function handOver(exchange: Exchange, { me, token }: SignIn): Promise<Me> {
  await endThisSession(exchange);
  exchange.keepSession(token);
  return me;
}

export async function endSessions({ tx }: Scope, accountId: string, kept?: SignedDevice): Promise<void> {
  await tx.delete(sessions).where(and(eq(sessions.accountId, accountId), kept && not(isOf(kept))));
}

export async function forgetExpiredSessions({ tx, now }: Scope): Promise<void> {
  await tx.delete(sessions).where(lt(sessions.lastSeenAt, after(now, -sessionLifetime)));
}
