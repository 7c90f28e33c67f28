import { and, eq, gt, isNull, notExists, or, not } from 'drizzle-orm';
import type { Caller } from '#server/access/actor.ts';
import { dropPostsOf } from '#server/features/care/index.ts';
import { accounts } from '#server/features/identity/accounts/tables.ts';
import {
  deleteAccount,
  dropAdminRole,
  findAccount,
  notInDemo,
  takeAdminsTurn,
} from '#server/features/identity/index.ts';
import { detachSignIn } from '#server/features/people/leaving.ts';
import { nannies } from '#server/features/people/nannies/tables.ts';
import { parents } from '#server/features/people/parents/tables.ts';
import { recordAudit } from '#server/platform/audit/audit.ts';
import { after, day } from '#server/platform/clock.ts';
import { signedOut } from '#server/platform/refusal.ts';
import type { Scope } from '#server/platform/scope.ts';

/** Not an event to show: it ties a deleted account to the record that still names the person. */
export const detachment = 'account.detach';

/** Until then, restoring an archived nanny or parent also restores their sign-in. */
const graceDays = 30;

export async function removeAccount(scope: Scope, account: { id: string; email: string }): Promise<void> {
  for (const { id } of await detachSignIn(scope, account)) {
    await recordAudit(scope, { action: detachment, accountId: account.id, subjectId: id });
  }
  await dropPostsOf(scope, account.id);
  await deleteAccount(scope, account.id);
}

export async function deleteOwnAccount(caller: Caller): Promise<void> {
  if (caller.center.isDemo) throw notInDemo();
  await takeAdminsTurn(caller);
  const account = await findAccount(caller.tx, caller.actor.accountId);
  if (!account) throw signedOut();
  if (account.isAdmin) await dropAdminRole(caller, account.id);
  await removeAccount(caller, account);
}

/** A centre keeps no hold on the login of someone who has left. */
export async function removeRolelessAccounts(scope: Scope): Promise<void> {
  const { tx, now } = scope;
  const noLongerAmong = (people: typeof parents | typeof nannies) => {
    const isRecent = or(isNull(people.archivedAt), gt(people.archivedAt, after(now, -graceDays * day)));
    return notExists(
      tx
        .select()
        .from(people)
        .where(and(eq(people.accountId, accounts.id), isRecent)),
    );
  };
  await takeAdminsTurn(scope);
  const roleless = await tx
    .select({ id: accounts.id, email: accounts.email })
    .from(accounts)
    .where(
      and(not(accounts.isAdmin), not(accounts.isFinance), noLongerAmong(parents), noLongerAmong(nannies)),
    );
  for (const account of roleless) {
    await removeAccount(scope, account);
    await recordAudit(scope, { action: 'account.expire', accountId: null, subjectId: account.id });
  }
}
