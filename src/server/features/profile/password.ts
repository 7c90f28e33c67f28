import { eq } from 'drizzle-orm';
import type { Input } from '#contract/endpoint.ts';
import type { changePassword } from '#contract/features/profile/endpoints.ts';
import type { Caller } from '#server/access/actor.ts';
import { setPassword } from '#server/features/accounts/commands.ts';
import { notInDemo } from '#server/features/accounts/messages.ts';
import { hashPassword, matchesPassword } from '#server/features/accounts/passwords.ts';
import { failedSignIns } from '#server/features/accounts/sign-in.ts';
import { accounts } from '#server/features/accounts/tables.ts';
import type { Exchange } from '#server/platform/http/exchange.ts';
import { countAttempt, type Limit } from '#server/platform/http/rate-limits.ts';
import type { AsCaller } from '#server/platform/http/route.ts';
import { found } from '#server/platform/refusal.ts';
import { wrongPassword } from './messages.ts';

/** Counted by account alone: only someone who holds one of its sign-ins can use the attempts up. */
const wrongPasswords: Limit = { ...failedSignIns, name: 'password-change' };

async function holdAccount({ tx, actor, center }: Caller) {
  if (center.isDemo) throw notInDemo();
  const [account] = await tx
    .select()
    .from(accounts)
    .where(eq(accounts.id, actor.accountId))
    .for('no key update');
  return found(account);
}

export async function checkAndHash(
  { oldPassword, newPassword }: Input<typeof changePassword>,
  { services }: Exchange,
  asCaller: AsCaller,
) {
  const { id, passwordHash: oldHash } = await asCaller(holdAccount);
  const takeBack = await countAttempt(services, wrongPasswords, id);
  if (!(await matchesPassword(oldHash, oldPassword))) throw wrongPassword();
  await takeBack();
  return { oldHash, newHash: await hashPassword(newPassword) };
}

export async function replacePassword(caller: Caller, hashes: Awaited<ReturnType<typeof checkAndHash>>) {
  // Read again: the password may have changed while it was being checked.
  const { id, passwordHash } = await holdAccount(caller);
  if (passwordHash !== hashes.oldHash) throw wrongPassword();
  await setPassword(caller, id, hashes.newHash, caller.actor.sessionId);
}
