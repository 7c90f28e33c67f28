import { eq } from 'drizzle-orm';
import { Email } from '#contract/fields.ts';
import { defaultCenterName, inNewCenter } from '#server/features/identity/centers/commands.ts';
import { recordAudit } from '#server/platform/audit/audit.ts';
import { found } from '#server/platform/refusal.ts';
import { inCenter, type Scope } from '#server/platform/scope.ts';
import type { Services } from '#server/platform/services.ts';
import { StartupError } from '#server/platform/startup-error.ts';
import { revokeCalendarToken } from './calendar-token.ts';
import { createAccount, demoDomain, noteSuperAdmins, setPassword } from './commands.ts';
import { createLink } from './links.ts';
import { locateAccount } from './queries.ts';
import { accounts } from './tables.ts';

/** Anyone may have registered this address first, so whoever held the account loses it. */
async function promote(scope: Scope, accountId: string): Promise<string> {
  await setPassword(scope, accountId, null);
  await revokeCalendarToken(scope, accountId);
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

  const existing = await locateAccount(services.database, email);
  if (existing)
    return found(await inCenter(services, existing.centerId, (scope) => promote(scope, existing.id)));
  return inNewCenter(services, { name: defaultCenterName }, async (scope) => {
    const account = await createAccount(scope, { email, name: email.slice(0, email.indexOf('@')) });
    return promote(scope, account.id);
  });
}
