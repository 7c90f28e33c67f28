import { setOwnPassword } from '#server/features/identity/accounts/holds.ts';
import type { Input } from '#contract/endpoint.ts';
import type { changePassword } from '#contract/features/identity/sign-ins/endpoints.ts';
import type { Caller } from '#server/access/actor.ts';
import { provePassword, holdOwnLogin } from '#server/features/identity/accounts/credentials.ts';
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
  return {
    oldHash,
    newHash: await hashPassword(newPassword),
    isReplaced: newPassword.normalize() !== oldPassword.normalize(),
  };
}

export async function replacePassword(caller: Caller, hashes: Awaited<ReturnType<typeof checkAndHash>>) {
  // Read again: the password may have changed while it was being checked.
  const { passwordHash } = await holdOwnLogin(caller);
  if (passwordHash !== hashes.oldHash) throw wrongPassword('oldPassword');
  await setOwnPassword(caller, hashes.newHash, { gaveOldPassword: true, isReplaced: hashes.isReplaced });
}
