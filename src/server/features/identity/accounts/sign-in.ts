import type { Input } from '#contract/endpoint.ts';
import type { login, Me, resetPassword } from '#contract/features/identity/accounts/endpoints.ts';
import { hasExpired, subscriptionRequired } from '#server/access/plan.ts';
import { recordAudit } from '#server/platform/audit/audit.ts';
import type { Exchange } from '#server/platform/http/exchange.ts';
import { countAttempt, type Limit } from '#server/platform/http/rate-limits.ts';
import { forbidden, Refusal } from '#server/platform/refusal.ts';
import { inCenter, type Scope } from '#server/platform/scope.ts';
import { readToken } from '#server/platform/tokens.ts';
import { holdCredentials, setAccountLanguage, setPassword } from './commands.ts';
import { createSubscribeToken, linkWorks, spendLink, type LinkKind } from './links.ts';
import { resetMail } from './mails.ts';
import { deadLink, wrongCredentials } from './messages.ts';
import { hashPassword, matchesPassword } from './passwords.ts';
import { findAccount, locateAccount } from './queries.ts';
import { handOver, startSession } from './sessions.ts';

export const failedSignIns: Limit = { name: 'sign-in', max: 10, minutes: 15 };
const resetRequests: Limit = { name: 'reset', max: 20, minutes: 60 };

type Account = NonNullable<Awaited<ReturnType<typeof findAccount>>>;
type Work<T> = (scope: Scope, account: Account) => Promise<T>;

/** Checks a password, under the limit on failed sign-ins, then runs `work` in the account's centre. */
export async function asAccount<T>(
  exchange: Exchange,
  { email, password }: Input<typeof login>,
  work: Work<T>,
) {
  const { services } = exchange;
  const takeBack = await countAttempt(services, failedSignIns, `${exchange.address} ${email}`);
  const located = await locateAccount(services.database, email);
  if (!(await matchesPassword(located?.passwordHash, password)) || !located) throw wrongCredentials();

  const outcome = await inCenter(services, located.centerId, async (scope) => {
    // Read again: the password may have changed while it was being checked, or be changing now.
    await holdCredentials(scope, located.id);
    const account = await findAccount(scope.tx, located.id);
    if (!account?.hasRole || account.passwordHash !== located.passwordHash) return undefined;
    return { result: await work(scope, account) };
  });
  if (!outcome) throw wrongCredentials();
  await takeBack();
  return outcome.result;
}

/** Runs `work` for an admin who gives their address and password, even in an expired centre. No one is signed in. */
export function asAdminByPassword<T>(exchange: Exchange, credentials: Input<typeof login>, work: Work<T>) {
  return asAccount(exchange, credentials, (scope, account) => {
    if (!account.isAdmin) throw forbidden();
    return work(scope, account);
  });
}

export async function signIn(exchange: Exchange, credentials: Input<typeof login>): Promise<Me> {
  const outcome = await asAccount(exchange, credentials, async (scope, account) => {
    if (!hasExpired(scope)) return startSession(scope, account.id, exchange.userAgent);
    // Thrown only after the commit, which keeps the token.
    const token = account.isAdmin ? await createSubscribeToken(scope, account.id) : undefined;
    return subscriptionRequired(account, token);
  });
  if (outcome instanceof Refusal) throw outcome;
  return handOver(exchange, outcome);
}

export async function requestReset({ services, address }: Exchange, email: string): Promise<void> {
  await countAttempt(services, resetRequests, address);
  const located = await locateAccount(services.database, email);
  if (!located) return;
  await inCenter(services, located.centerId, async (scope) => {
    const account = await findAccount(scope.tx, located.id);
    if (!account?.hasRole) return;
    await resetMail.send(scope, account, { accountId: account.id });
    await recordAudit(scope, { action: 'account.ask_reset', accountId: null, subjectId: account.id });
  });
}

export async function checkLink({ services }: Exchange, { token, kind }: { token: string; kind: LinkKind }) {
  const link = readToken(token.trim());
  const works =
    link && (await inCenter(services, link.centerId, (scope) => linkWorks(scope, link.hash, kind)));
  if (!works) throw deadLink();
}

export async function setPasswordByLink(
  { services, language }: Exchange,
  kind: LinkKind,
  input: Input<typeof resetPassword>,
) {
  const link = readToken(input.token.trim());
  if (!link) throw deadLink();
  const passwordHash = await hashPassword(input.password);
  const isDone = await inCenter(services, link.centerId, async (scope) => {
    const accountId = await spendLink(scope, link.hash, kind);
    if (!accountId) return false;
    // An admin may have copied this link just as its owner was activating the account with another.
    if (kind === 'invitation' && (await findAccount(scope.tx, accountId))?.activatedAt) return false;
    await setPassword(scope, accountId, passwordHash);
    if (kind === 'invitation') await setAccountLanguage(scope, accountId, language);
    const action = kind === 'reset' ? 'account.reset_password' : 'account.activate';
    await recordAudit(scope, { action, accountId, subjectId: accountId });
    return true;
  });
  if (!isDone) throw deadLink();
}
