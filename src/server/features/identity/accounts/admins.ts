import { unloggedInvitationJob } from './invitations.ts';
import type { ManagerRole } from '#contract/rights.ts';
import type { Caller } from '#server/access/actor.ts';
import { forbidden, notFound } from '#server/platform/refusal.ts';
import { dropAdminRole, takeAdminsTurn, flagsOf, setManagerRole } from './admin-role.ts';
import { createAccount } from './commands.ts';
import { revokeLinks } from './links.ts';
import { invitationMail } from './mails.ts';
import { notInDemo, superAdminStays, alreadyAdmin } from './messages.ts';
import { findAccount } from './queries.ts';

/** The caller may have lost the role to the change that they waited for. */
async function beginChange(caller: Caller): Promise<void> {
  if (caller.center.isDemo) throw notInDemo();
  await takeAdminsTurn(caller);
  if (!(await findAccount(caller.tx, caller.actor.accountId))?.isAdmin) throw forbidden();
}

export async function addAdmin(
  caller: Caller,
  { name, email, role }: { name: string; email: string; role: ManagerRole },
): Promise<string> {
  await beginChange(caller);
  const account = await createAccount(caller, { name, email, ...flagsOf(role), language: caller.language });
  await invitationMail.send(caller, account, { accountId: account.id });
  return account.id;
}

export async function promoteToAdmin(caller: Caller, id: string, role: ManagerRole): Promise<void> {
  await beginChange(caller);
  const account = await findAccount(caller.tx, id);
  if (!account?.hasRole) throw notFound();
  if (account.isAdmin && role === 'finance') throw alreadyAdmin();
  if (account.isAdmin || (account.isFinance && role === 'finance')) return;
  await setManagerRole(caller, id, role);
  // Links handed round for a nanny's or a parent's account must not open an admin's.
  await revokeLinks(caller, id);
  if (!account.activatedAt) await invitationMail.send(caller, account, { accountId: id });
  else if (!account.loginId) await caller.enqueue(unloggedInvitationJob, { accountId: id });
}

/** Takes the role away, and gives the account as it was. */
export async function demoteAdmin(caller: Caller, id: string) {
  await beginChange(caller);
  const account = await findAccount(caller.tx, id);
  if (!account?.isAdmin && !account?.isFinance) throw notFound();
  if (account.isSuperAdmin) throw superAdminStays();
  await (account.isAdmin ? dropAdminRole(caller, id) : setManagerRole(caller, id));
  return account;
}
