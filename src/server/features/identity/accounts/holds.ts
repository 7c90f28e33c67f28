import { distrustDevices } from './known-devices.ts';
import { whenViolated } from '#server/platform/db/sql.ts';
import { unloggedInvitationJob } from './invitations.ts';
import { revokeLinks } from './links.ts';
import { revokeCalendarToken } from './calendar-token.ts';
import { refuseReserved, setAccountDetails } from './commands.ts';
import { holdOwnLogin } from './credentials.ts';
import { found } from '#server/platform/refusal.ts';
import { findAccount } from './queries.ts';
import { eq, sql } from 'drizzle-orm';
import { deviceOf, endSessions } from './sessions.ts';
import {
  adminKeepsAccess,
  emailTaken,
  factorPinsAddress,
  notInDemo,
  ownersOnly,
  passwordNeeded,
  oldPasswordNeeded,
} from './messages.ts';
import { addressChangedMail } from './mails.ts';
import { accounts, loginDevices, logins } from './tables.ts';
import { type ScopeOrCaller, refuseIfFormerAdmin, takeAdminsTurn } from './admin-role.ts';
import { type Scope, asCenter, withDirectory } from '#server/platform/scope.ts';
import {
  type Login,
  changeLogin,
  holdLogin,
  inEachMembership,
  ofAccount,
  selectMemberships,
} from './logins.ts';
import type { Caller } from '#server/access/actor.ts';

/* Who holds a login, and how that changes. An admin can change a login only if no other centre shares it. */

/** Ends a login's links, remembered devices and sign-ins, in every centre. The acting device may be kept. */
export async function endHolds(scope: Scope, loginId: string, keptSessionId?: string): Promise<void> {
  const kept = keptSessionId ? await deviceOf(scope, keptSessionId) : undefined;
  await distrustDevices(scope.tx, eq(logins.id, loginId));
  await inEachMembership(scope, loginId, async (there, accountId) => {
    await revokeLinks(there, accountId);
    await endSessions(there, accountId, kept);
  });
  // A centre that has only invited the address sends reset links too.
  const isInvited = sql`${accounts.loginId} is null and ${accounts.email} = (select email from ${logins} where id = ${loginId})`;
  const invited = await withDirectory(scope.tx, () => selectMemberships(scope.tx, isInvited));
  for (const { center, accountId } of invited)
    await asCenter(scope, center.id, () => revokeLinks(scope, accountId, 'reset'));
}

export async function attach({ tx, now }: Scope, accountId: string, loginId: string): Promise<void> {
  await tx
    .update(accounts)
    .set({ loginId, activatedAt: sql`coalesce(${accounts.activatedAt}, ${now.toISOString()})` })
    .where(eq(accounts.id, accountId));
}

/** Leaves an account as one that is only invited. Its login goes on elsewhere, or else is deleted. */
export async function detach(scope: Scope, accountId: string): Promise<void> {
  await scope.tx.update(accounts).set({ loginId: null, activatedAt: null }).where(eq(accounts.id, accountId));
  await revokeLinks(scope, accountId);
  await endSessions(scope, accountId);
  await revokeCalendarToken(scope, accountId);
}

/** Gives undefined if the address already has a login. */
export async function createLogin(
  { tx }: Scope,
  login: typeof logins.$inferInsert,
): Promise<Login | undefined> {
  return (await tx.insert(logins).values(login).onConflictDoNothing().returning())[0];
}

/**
 * An admin gives an account a password. If its address has a login elsewhere, that password is dropped and the owner is
 * invited, by a mail that the centre's log does not show: the admin sees the same either way.
 */
export async function givePassword(
  scope: ScopeOrCaller,
  { id, email }: { id: string; email: string },
  passwordHash: string,
): Promise<void> {
  const { tx, now } = scope;
  if (scope.center.isDemo) throw notInDemo();
  await refuseIfFormerAdmin(scope, id);
  const given = { passwordHash, isPasswordGiven: true, passwordDeviceHash: null, isProven: false };
  const held = await holdLogin(tx, ofAccount(id));
  if (held) {
    if (held.isShared || held.isReclaimed) throw ownersOnly();
    await changeLogin(tx, held.id, given);
    return endHolds(scope, held.id);
  }
  await revokeLinks(scope, id);
  const login = await createLogin(scope, { email, ...given });
  if (login) return attach(scope, id, login.id);
  await tx.update(accounts).set({ activatedAt: now }).where(eq(accounts.id, id));
  await scope.enqueue(unloggedInvitationJob, { accountId: id });
}

/** Whoever held the old address may be a stranger, so all their access ends. */
export async function correctEmail(caller: Caller, accountId: string, email: string): Promise<void> {
  if (caller.center.isDemo) throw notInDemo();
  refuseReserved(caller, email);
  await refuseIfFormerAdmin(caller, accountId);
  if ((await holdLogin(caller.tx, ofAccount(accountId)))?.isShared) throw ownersOnly();
  await detach(caller, accountId);
  await caller.tx
    .update(accounts)
    .set({ email })
    .where(eq(accounts.id, accountId))
    .catch(whenViolated('accounts_email', emailTaken));
}

/** The person keeps their record and their roles, and needs a new invitation to use them. */
export async function endAccess(caller: Caller, { id }: { id: string }): Promise<void> {
  if (caller.center.isDemo) throw notInDemo();
  await takeAdminsTurn(caller);
  const account = found(await findAccount(caller.tx, id));
  if (account.isAdmin) throw adminKeepsAccess();
  await refuseIfFormerAdmin(caller, id);
  await holdLogin(caller.tx, ofAccount(id));
  await detach(caller, id);
}

/** Links already sent went to the old address, so they end, and that address is told. */
export async function setOwnEmail(caller: Caller, email: string, provenHash?: string | null): Promise<void> {
  const { tx, actor, config } = caller;
  const account = found(await findAccount(tx, actor.accountId));
  if (email === account.email) return;
  const login = await holdOwnLogin(caller);
  refuseReserved(caller, email);
  if (!provenHash || provenHash !== login.passwordHash) throw passwordNeeded();
  // Otherwise the factor would keep the new address's owner out, even after a reset.
  if (login.factorSecret && config.SMTP_URL) throw factorPinsAddress();

  const unproven = { isProven: false, pendingSecret: null, proofHash: null };
  await changeLogin(tx, login.id, { email, ...unproven }).catch(whenViolated('logins_email', emailTaken));
  await inEachMembership(caller, login.id, async (there, accountId) => {
    await tx
      .update(accounts)
      .set({ email })
      .where(eq(accounts.id, accountId))
      .catch(whenViolated('accounts_email', emailTaken));
    await revokeLinks(there, accountId);
  });
  await addressChangedMail.send(caller, account, { accountId: account.id });
}

/** `isReplaced` says that the new password is known to differ from the old one. */
export async function setOwnPassword(
  caller: Caller,
  passwordHash: string,
  { gaveOldPassword, isReplaced = false }: { gaveOldPassword: boolean; isReplaced?: boolean },
): Promise<void> {
  const { id, isShared, factorSecret } = await holdOwnLogin(caller);
  if (!gaveOldPassword && (isShared || factorSecret)) throw oldPasswordNeeded();
  const device = isReplaced ? await deviceOf(caller, caller.actor.sessionId) : undefined;
  await changeLogin(caller.tx, id, { passwordHash, passwordDeviceHash: device?.deviceHash ?? null });
  await endHolds(caller, id, caller.actor.sessionId);
}

export async function reviseOwnAccount(
  caller: Caller,
  email: string | undefined,
  provenHash: string | null | undefined,
  details: Parameters<typeof setAccountDetails>[2],
): Promise<void> {
  if (email !== undefined) await setOwnEmail(caller, email, provenHash);
  await setAccountDetails(caller, caller.actor.accountId, details);
}

/** The address's owner takes its login back from whoever registered it or was given it. A second factor stays. */
export async function reclaim(scope: Scope, { id }: Login, passwordHash: string | null): Promise<void> {
  const owned = {
    isPasswordGiven: false,
    isProven: true,
    isReclaimed: true,
    pendingSecret: null,
    proofHash: null,
  };
  await changeLogin(scope.tx, id, { passwordHash, ...owned });
  await scope.tx.delete(loginDevices).where(eq(loginDevices.loginId, id));
  await endHolds(scope, id);
  await inEachMembership(scope, id, revokeCalendarToken);
}
