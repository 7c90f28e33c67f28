import type { Input } from '#contract/endpoint.ts';
import type { changePassword } from '#contract/features/office/profile/endpoints.ts';
import type { Caller } from '#server/access/actor.ts';
import {
  hashPassword,
  holdOwnAccount,
  provePassword,
  setPassword,
  wrongPassword,
} from '#server/features/identity/index.ts';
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
