import { correctEmail, givePassword, setOwnEmail, setOwnPassword } from './holds.ts';
import { eq } from 'drizzle-orm';
import type { Caller } from '#server/access/actor.ts';
import { forbidden, found } from '#server/platform/refusal.ts';
import type { Scope } from '#server/platform/scope.ts';
import { createAccount } from './commands.ts';
import type { Credentials } from './credentials.ts';
import { invitationMail } from './mails.ts';
import { anotherAdmin, emailNeeded } from './messages.ts';
import { accounts } from './tables.ts';

/* How the record of a nanny or a parent gets a sign-in and changes it. */

interface SignInWish {
  name: string;
  email?: string | null;
  passwordHash?: string;
  userId?: string;
}

/** The account that a new record points to: the one named, a new one, or none without an e-mail. */
export async function provideAccount(scope: Scope, { name, email, passwordHash, userId }: SignInWish) {
  if (userId) {
    const [account] = await scope.tx.select().from(accounts).where(eq(accounts.id, userId));
    return found(account, 'userId').id;
  }
  if (passwordHash && !email) throw emailNeeded();
  if (!email || scope.center.isDemo) return null;

  const account = await createAccount(scope, { name, email });
  if (passwordHash) await givePassword(scope, account, passwordHash);
  else await invitationMail.send(scope, account, { accountId: account.id });
  return account.id;
}

/** Applies an edit of a record to its sign-in, and gives the account that the record now points to. */
export async function reviseAccount(
  caller: Caller,
  record: { accountId: string | null; email: string | null },
  { name, email, passwordHash, provenHash, invite }: SignInWish & Credentials & { invite?: boolean },
): Promise<string | null> {
  const { tx, actor } = caller;
  if (record.accountId === null) {
    // Someone who deleted their own account does not get it back from an unrelated edit.
    const isAskedFor =
      (invite && actor.managesPeople) ||
      passwordHash !== undefined ||
      (email !== undefined && email !== record.email);
    return isAskedFor
      ? provideAccount(caller, { name, email: email === undefined ? record.email : email, passwordHash })
      : null;
  }

  const [row] = await tx.update(accounts).set({ name }).where(eq(accounts.id, record.accountId)).returning();
  const account = found(row);
  const hasNewEmail = email !== undefined && email !== account.email;
  if (!hasNewEmail && !passwordHash) return account.id;

  if (account.id !== actor.accountId && !actor.managesPeople) throw forbidden();
  if (account.id !== actor.accountId && account.isAdmin) throw anotherAdmin();
  if (email === null) throw emailNeeded();

  if (account.id === actor.accountId) {
    if (hasNewEmail) await setOwnEmail(caller, email, provenHash);
    if (passwordHash) await setOwnPassword(caller, passwordHash, { gaveOldPassword: Boolean(provenHash) });
    return account.id;
  }
  const revised = { ...account, email: email ?? account.email };
  if (hasNewEmail) await correctEmail(caller, account.id, email);
  if (passwordHash) await givePassword(caller, revised, passwordHash);
  else await invitationMail.send(caller, revised, { accountId: account.id });
  return account.id;
}
