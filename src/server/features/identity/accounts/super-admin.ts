import { withoutFactor } from './codes.ts';
import { changeLogin, holdLogin, inEachMembership, selectMemberships } from './logins.ts';
import { attach, createLogin, endHolds, reclaim } from './holds.ts';
import { eq, and, desc, isNotNull, isNull } from 'drizzle-orm';
import { Email } from '#contract/fields.ts';
import { defaultCenterName, inNewCenter } from '#server/features/identity/centers/commands.ts';
import { recordAudit } from '#server/platform/audit/audit.ts';
import { found } from '#server/platform/refusal.ts';
import { inCenter, type Scope } from '#server/platform/scope.ts';
import type { Services } from '#server/platform/services.ts';
import { StartupError } from '#server/platform/startup-error.ts';
import { createAccount, demoDomain, noteSuperAdmins } from './commands.ts';
import { createLink } from './links.ts';
import { accounts, logins } from './tables.ts';

/** Anyone may have registered this address first, so whoever held the account loses it. */
async function promote(scope: Scope, accountId: string, email: string): Promise<string> {
  const login = found(
    (await holdLogin(scope.tx, eq(logins.email, email))) ?? (await createLogin(scope, { email })),
  );
  await attach(scope, accountId, login.id);
  await reclaim(scope, login, null);
  await changeLogin(scope.tx, login.id, withoutFactor);
  await scope.tx
    .update(accounts)
    .set({ isAdmin: true, isSuperAdmin: true })
    .where(eq(accounts.id, accountId));
  await noteSuperAdmins(scope);
  await recordAudit(scope, { action: 'account.make_super_admin', accountId: null, subjectId: accountId });
  return createLink(scope, accountId, 'reset');
}

/** Gives the link that sets the super-admin's password. */
export async function makeSuperAdmin(services: Services, typedEmail: string): Promise<string> {
  const email = Email.safeParse(typedEmail).data;
  if (!email) throw new StartupError(`"${typedEmail}" is not an e-mail address.`);
  if (email.endsWith(demoDomain)) throw new StartupError('An account of the demo cannot be a super-admin.');

  // A centre that they run is preferred, then one that they have joined, then one that has only invited them.
  const [existing] = await services.database.inDirectory(async (tx) =>
    tx
      .select()
      .from(accounts)
      .where(eq(accounts.email, email))
      .orderBy(
        desc(accounts.isSuperAdmin),
        isNull(accounts.loginId),
        desc(accounts.isAdmin),
        accounts.createdAt,
      ),
  );
  if (existing)
    return found(await inCenter(services, existing.centerId, (scope) => promote(scope, existing.id, email)));
  return inNewCenter(services, { name: defaultCenterName }, async (scope) => {
    const account = await createAccount(scope, { email, name: email.slice(0, email.indexOf('@')) });
    return promote(scope, account.id, email);
  });
}

/** For someone who has lost both their authenticator and their recovery codes. It signs them out, and changes no role. */
export async function clearSecondFactor(services: Services, typedEmail: string): Promise<void> {
  const email = typedEmail.trim().toLowerCase();
  const isTheirs = and(eq(accounts.email, email), isNotNull(accounts.loginId));
  const [member] = await services.database.inDirectory(async (tx) => selectMemberships(tx, isTheirs));
  if (!member) throw new StartupError(`Nobody signs in as "${typedEmail}".`);
  await inCenter(services, member.center.id, async (scope) => {
    const { id } = found(await holdLogin(scope.tx, eq(logins.email, email)));
    await changeLogin(scope.tx, id, withoutFactor);
    await endHolds(scope, id);
    await inEachMembership(scope, id, (there, subjectId) =>
      recordAudit(there, { action: 'account.end_factor', accountId: null, subjectId }),
    );
  });
}
