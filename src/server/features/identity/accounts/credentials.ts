import { signedOut } from '#server/platform/refusal.ts';
import { sessions } from './tables.ts';
import { type Login, holdLogin, ofAccount } from './logins.ts';
import { eq } from 'drizzle-orm';
import type { Caller } from '#server/access/actor.ts';
import { Exchange } from '#server/platform/http/exchange.ts';
import { countAttempt, type Limit } from '#server/platform/http/rate-limits.ts';
import type { AsCaller } from '#server/platform/http/route.ts';
import { notInDemo, wrongPassword } from './messages.ts';
import { hashIfGiven, matchesPassword } from './passwords.ts';
import { failedSignIns } from './sign-in.ts';

/** Counted by account alone: only someone who holds one of its sign-ins can use the attempts up. */
const wrongPasswords: Limit = { ...failedSignIns, name: 'password-change' };

export async function holdOwnLogin({ tx, actor, center }: Caller): Promise<Login> {
  if (center.isDemo) throw notInDemo();
  const login = await holdLogin(tx, ofAccount(actor.accountId));
  // The sign-in may have been ended by the change that this waited for.
  if (!login || (await tx.$count(sessions, eq(sessions.id, actor.sessionId))) === 0) throw signedOut();
  return login;
}

/** Checks the caller's password. Gives its hash, which must still be theirs when the change is saved. */
export async function provePassword(
  password: string,
  field: string,
  { services }: Exchange,
  asCaller: AsCaller,
) {
  const { id, passwordHash } = await asCaller(holdOwnLogin);
  const takeBack = await countAttempt(services, wrongPasswords, id);
  if (!(await matchesPassword(passwordHash, password))) throw wrongPassword(field);
  await takeBack();
  return passwordHash;
}

/** The slow part of a change of sign-in. */
export interface Credentials {
  passwordHash?: string;
  provenHash?: string | null;
}

export async function prepareCredentials(
  { newPassword, currentPassword }: { newPassword?: string | null; currentPassword?: string | null },
  exchange: Exchange,
  asCaller: AsCaller,
): Promise<Credentials> {
  return {
    provenHash:
      currentPassword && (await provePassword(currentPassword, 'currentPassword', exchange, asCaller)),
    passwordHash: await hashIfGiven(newPassword),
  };
}

/** Correcting an address or replacing a password shuts someone out, which an expired centre may still do. */
export function changesOnlySignIn(_caller: Caller, input: object): boolean {
  return Object.keys(input).every((name) =>
    ['id', 'was', 'email', 'newPassword', 'currentPassword'].includes(name),
  );
}
