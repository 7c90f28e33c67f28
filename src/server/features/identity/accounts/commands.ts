import { eq } from 'drizzle-orm';
import type { addressAnswer, positionAnswer } from '#contract/fields.ts';
import type { Language } from '#contract/language.ts';
import { only, whenViolated } from '#server/platform/db/sql.ts';
import { centers } from '#server/platform/db/tables.ts';
import { notFound } from '#server/platform/refusal.ts';
import type { Scope } from '#server/platform/scope.ts';
import { revokeCalendarToken } from './calendar-token.ts';
import { createLink, revokeLinks } from './links.ts';
import { invitationMail } from './mails.ts';
import { alreadyActivated, emailTaken, notInDemo } from './messages.ts';
import { findAccount } from './queries.ts';
import { endSessions } from './sessions.ts';
import { accounts } from './tables.ts';

/** The demo's accounts have addresses here, so no one else may. */
export const demoDomain = '@demo.invalid';

type NewAccount = Pick<
  typeof accounts.$inferInsert,
  'email' | 'name' | 'isAdmin' | 'isFinance' | 'language' | 'loginId'
>;

export function refuseReserved({ center }: Scope, email: string): void {
  if (email.endsWith(demoDomain) !== center.isDemo) throw emailTaken();
}

export async function createAccounts(scope: Scope, wanted: NewAccount[]) {
  const { tx, center, now } = scope;
  for (const { email } of wanted) refuseReserved(scope, email);
  const rows = wanted.map((account) => ({
    ...account,
    createdAt: now,
    activatedAt: account.loginId || center.isDemo ? now : null,
  }));
  return tx.insert(accounts).values(rows).returning().catch(whenViolated('accounts_email', emailTaken));
}

export async function createAccount(scope: Scope, account: NewAccount) {
  return only(await createAccounts(scope, [account]));
}

export async function setAccountLanguage(
  { tx }: Scope,
  accountId: string,
  language: Language,
): Promise<void> {
  await tx.update(accounts).set({ language }).where(eq(accounts.id, accountId));
}

type Details = Pick<
  typeof accounts.$inferInsert,
  'name' | 'phone' | 'birthDate' | 'notifyByEmail' | keyof typeof addressAnswer | keyof typeof positionAnswer
>;

export async function setAccountDetails({ tx }: Scope, accountId: string, details: Details): Promise<void> {
  await tx.update(accounts).set(details).where(eq(accounts.id, accountId));
}

/** Notes on the centre's row, which every request reads, whether the centre has a super-admin. */
export async function noteSuperAdmins({ tx, center }: Scope): Promise<void> {
  const hasSuperAdmin = (await tx.$count(accounts, eq(accounts.isSuperAdmin, true))) > 0;
  await tx.update(centers).set({ hasSuperAdmin }).where(eq(centers.id, center.id));
}

/** Its sign-ins and links go with it. No nanny or parent may still point to it. */
export async function deleteAccount(scope: Scope, accountId: string): Promise<void> {
  await scope.tx.delete(accounts).where(eq(accounts.id, accountId));
  if (scope.center.hasSuperAdmin) await noteSuperAdmins(scope);
}

/** Gives an invitation link, so that a centre without a mail server can hand it over itself. */
export async function invite(scope: Scope, accountId: string, { send }: { send?: boolean }): Promise<string> {
  const account = await findAccount(scope.tx, accountId);
  if (!account?.hasRole) throw notFound();
  if (scope.center.isDemo) throw notInDemo();
  if (account.activatedAt) throw alreadyActivated();
  if (send) await invitationMail.send(scope, account, { accountId: account.id });
  return createLink(scope, account.id, 'invitation', { isMailed: false });
}

/** For when a nanny or a parent is archived: an account left with no role is signed out everywhere. */
export async function closeIfRoleless(scope: Scope, accountId: string | null): Promise<void> {
  const account = accountId === null ? undefined : await findAccount(scope.tx, accountId);
  if (!account || account.hasRole) return;
  await endSessions(scope, account.id);
  await revokeLinks(scope, account.id);
  await revokeCalendarToken(scope, account.id);
}
