import type { Input } from '#contract/endpoint.ts';
import type { changePassword } from '#contract/features/identity/sign-ins/endpoints.ts';
import type { Caller } from '#server/access/actor.ts';
import { setPassword } from '#server/features/identity/accounts/commands.ts';
import { holdOwnAccount, provePassword } from '#server/features/identity/accounts/credentials.ts';
import { wrongPassword } from '#server/features/identity/accounts/messages.ts';
import { hashPassword } from '#server/features/identity/accounts/passwords.ts';
import type { Exchange } from '#server/platform/http/exchange.ts';
import type { AsCaller } from '#server/platform/http/route.ts';

export async function checkAndHash(
  { oldPassword, newPassword }: Input<typeof changePassword>,
  exchange: Exchange,
  asCaller: AsCaller,
) {
  const oldHash = await provePassword(oldPassword, 'oldPassword', exchange, asCaller);
  return { oldHash, newHash: await hashPassword(newPassword) };
}

export async function replacePassword(caller: Caller, hashes: Awaited<ReturnType<typeof checkAndHash>>) {
  // Read again: the password may have changed while it was being checked.
  const { id, passwordHash } = await holdOwnAccount(caller);
  if (passwordHash !== hashes.oldHash) throw wrongPassword('oldPassword');
  await setPassword(caller, id, hashes.newHash, caller.actor.sessionId);
}
