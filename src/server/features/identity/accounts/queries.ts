import { centerSettings } from '#server/features/identity/centers/tables.ts';
import { and, desc, eq, getTableColumns, sql, type SQL, type SQLWrapper } from 'drizzle-orm';
import type { Me, SignInState } from '#contract/features/identity/accounts/endpoints.ts';
import { hasAnyRole, type Viewer } from '#server/access/actor.ts';
import { standingOf } from '#server/access/plan.ts';
import { rightsOf } from '#server/access/rights.ts';
import { profileColumn, roleColumns } from '#server/access/roles.ts';
import type { Tx } from '#server/platform/db/driver.ts';
import { subquery } from '#server/platform/db/sql.ts';
import { emails } from '#server/platform/mail/tables.ts';
import { found } from '#server/platform/refusal.ts';
import type { Scope } from '#server/platform/scope.ts';
import { accounts, logins } from './tables.ts';

/** An account with the records that give it a role. */
export async function findAccount(tx: Tx, id: string) {
  const [account] = await tx
    .select({
      ...getTableColumns(accounts),
      ...roleColumns(accounts.id),
      profile: profileColumn<Partial<Me>>(accounts.id),
      login: subquery<Record<'hasSecondFactor' | 'hasOtherCenters', boolean> | null>(
        sql`select json_build_object('hasSecondFactor', factor_secret is not null, 'hasOtherCenters', is_shared) from ${logins} where id = ${accounts.loginId}`,
      ),
      asksCotisation: subquery<Me['center']['asksCotisation']>(
        sql`select json_build_object('child', child_cotisation > 0, 'nanny', nanny_cotisation > 0) from ${centerSettings}`,
      ),
    })
    .from(accounts)
    .where(eq(accounts.id, id));
  return account && { ...account, hasRole: hasAnyRole(account) };
}

export type Account = NonNullable<Awaited<ReturnType<typeof findAccount>>>;

function widestRole(account: Account): Me['role'] {
  if (account.isSuperAdmin) return 'super-admin';
  if (account.isAdmin) return 'admin';
  if (account.nannyId) return 'nanny';
  return account.parentId ? 'parent' : 'finance';
}

export async function describeMe(scope: Scope, accountId: string): Promise<Me> {
  const { tx, center, today } = scope;
  const account = found(await findAccount(tx, accountId));
  const { profile, isAdmin, isFinance } = account;
  const { hasSecondFactor = false, hasOtherCenters = false } = account.login ?? {};

  return {
    ...account,
    ...profile,
    ...rightsOf(account),
    role: widestRole(account),
    hasSecondFactor,
    hasOtherCenters,
    mustEnrol:
      center.requiresSecondFactor && (isAdmin || isFinance) && account.login !== null && !hasSecondFactor,
    center: {
      ...center,
      ...standingOf(scope),
      asksCotisation: account.asksCotisation,
      hasAssistant: scope.config.AI_BASE_URL !== undefined,
    },
    today,
  };
}

/** For a query that left-joins `accounts` to a nanny or a parent. */
export function signInColumns(recordEmail: SQLWrapper): {
  email: SQL<string | null>;
  signIn: SQL<SignInState>;
} {
  return {
    email: sql`coalesce(${accounts.email}, ${recordEmail})`,
    signIn: sql`case when ${accounts.id} is null then 'none'
                     when ${accounts.activatedAt} is null then 'invited' else 'active' end`,
  };
}

export async function describeInvitation({ tx }: Scope, { id }: { id: string }) {
  const { email } = found(await findAccount(tx, id));
  const [last] = await tx
    .select({ status: emails.status })
    .from(emails)
    .where(and(eq(emails.recipient, email), eq(emails.template, 'invitation')))
    .orderBy(desc(emails.createdAt), sql`${emails.status} = 'pending' desc`, desc(emails.status))
    .limit(1);
  return last ?? { status: 'none' as const };
}

/** A column: the last e-mail to an address, if it failed. Only an admin is told. */
export function failedMailTo({ actor }: Pick<Viewer, 'actor'>, address: SQLWrapper) {
  if (!actor.managesPeople) return sql<null>`null`;
  return subquery<{ subject: string; at: string } | null>(sql`select case when mail.status = 'error'
      then json_build_object('subject', mail.subject, 'at', mail.created_at) end
    from ${emails} mail where mail.recipient = ${address} order by mail.created_at desc, mail.status desc limit 1`);
}
