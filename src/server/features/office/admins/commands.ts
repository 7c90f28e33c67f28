import type { Input } from '#contract/endpoint.ts';
import type { inviteAdmin } from '#contract/features/office/admins/endpoints.ts';
import type { Caller } from '#server/access/actor.ts';
import {
  createAccount,
  dropAdminRole,
  findAccount,
  grantAdminRole,
  invitationMail,
  notInDemo,
  revokeLinks,
  takeAdminsTurn,
} from '#server/features/identity/index.ts';
import { removeAccount } from '#server/features/office/profile/removal.ts';
import { forbidden, found } from '#server/platform/refusal.ts';
import { superAdminStays } from './messages.ts';

/** The caller may have lost the role to the change that they waited for. */
async function beginChange(caller: Caller): Promise<void> {
  if (caller.center.isDemo) throw notInDemo();
  await takeAdminsTurn(caller);
  if (!(await findAccount(caller.tx, caller.actor.accountId))?.isAdmin) throw forbidden();
}

export async function addAdmin(caller: Caller, { name, email }: Input<typeof inviteAdmin>): Promise<string> {
  await beginChange(caller);
  const account = await createAccount(caller, { name, email, isAdmin: true, language: caller.language });
  await invitationMail.send(caller, account, { accountId: account.id });
  return account.id;
}

export async function promote(caller: Caller, id: string): Promise<void> {
  await beginChange(caller);
  const candidate = await findAccount(caller.tx, id);
  const account = found(candidate?.hasRole ? candidate : undefined);
  if (account.isAdmin) return;
  await grantAdminRole(caller, id);
  // Links handed round for a nanny's or a parent's account must not open an admin's.
  await revokeLinks(caller, id);
  if (!account.activatedAt) await invitationMail.send(caller, account, { accountId: id });
}

export async function demote(caller: Caller, id: string): Promise<void> {
  await beginChange(caller);
  const candidate = await findAccount(caller.tx, id);
  const account = found(candidate?.isAdmin ? candidate : undefined);
  if (account.isSuperAdmin) throw superAdminStays();
  await dropAdminRole(caller, id);
  if (!account.nannyId && !account.parentId) await removeAccount(caller, account);
}
