import { and, eq, lt, ne } from 'drizzle-orm';
import type { Me } from '#contract/features/identity/accounts/endpoints.ts';
import { sessionLifetime } from '#server/access/session.ts';
import { recordAudit } from '#server/platform/audit/audit.ts';
import { after } from '#server/platform/clock.ts';
import type { Exchange } from '#server/platform/http/exchange.ts';
import { inCenter, type Scope } from '#server/platform/scope.ts';
import { createToken, readToken } from '#server/platform/tokens.ts';
import { describeMe } from './queries.ts';
import { sessions } from './tables.ts';

export interface SignIn {
  me: Me;
  token: string;
}

export async function startSession(scope: Scope, accountId: string, userAgent?: string): Promise<SignIn> {
  const { token, hash } = createToken(scope.center.id);
  const { tx, now } = scope;
  await tx
    .insert(sessions)
    .values({ accountId, tokenHash: hash, userAgent, createdAt: now, lastSeenAt: now });
  await recordAudit(scope, { action: 'account.sign_in', accountId, subjectId: accountId });
  return { me: await describeMe(scope, accountId), token };
}

/** Ends the sign-in that the request's cookie holds, if any. */
export async function endThisSession({ services, sessionToken }: Exchange): Promise<void> {
  const session = readToken(sessionToken);
  if (!session) return;
  await inCenter(services, session.centerId, async (scope) => {
    const ended = await scope.tx.delete(sessions).where(eq(sessions.tokenHash, session.hash)).returning();
    for (const { accountId } of ended) {
      await recordAudit(scope, { action: 'account.sign_out', accountId, subjectId: accountId });
    }
  });
}

/** A device holds one sign-in: the new one replaces any that it had. */
export async function handOver(exchange: Exchange, { me, token }: SignIn): Promise<Me> {
  await endThisSession(exchange);
  exchange.keepSession(token);
  return me;
}

export async function endSessions({ tx }: Scope, accountId: string, keptSessionId?: string): Promise<void> {
  await tx
    .delete(sessions)
    .where(
      and(eq(sessions.accountId, accountId), keptSessionId ? ne(sessions.id, keptSessionId) : undefined),
    );
}

/** Tells whether the account had that sign-in. */
export async function endSession({ tx }: Scope, accountId: string, id: string): Promise<boolean> {
  const itsOwn = and(eq(sessions.accountId, accountId), eq(sessions.id, id));
  return (await tx.delete(sessions).where(itsOwn).returning({ id: sessions.id })).length > 0;
}

export async function forgetExpiredSessions({ tx, now }: Scope): Promise<void> {
  await tx.delete(sessions).where(lt(sessions.lastSeenAt, after(now, -sessionLifetime)));
}
