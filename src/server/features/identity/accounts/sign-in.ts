import { z } from 'zod';
import { secondFactorRequired } from '#server/access/session.ts';
import { readUserAgent } from './user-agent.ts';
import { readToken } from '#server/platform/tokens.ts';
import { only } from '#server/platform/db/sql.ts';
import { newDeviceMail } from './mails.ts';
import { matchesPassword } from './passwords.ts';
import { isTrusted, noteDevice } from './known-devices.ts';
import { hasExpired, subscriptionRequired } from '#server/access/plan.ts';
import { handOver, startSession } from './sessions.ts';
import { findAccount, type Account } from './queries.ts';
import { eq } from 'drizzle-orm';
import { createSubscribeToken } from './links.ts';
import { countCodeAttempt, spendCode } from './codes.ts';
import { codeNeeded, whichCenter, wrongCode, wrongCredentials } from './messages.ts';
import type * as api from '#contract/features/identity/accounts/endpoints.ts';
import { accounts, logins } from './tables.ts';
import type { Services } from '#server/platform/services.ts';
import { Refusal, forbidden, found } from '#server/platform/refusal.ts';
import { Me } from '#contract/features/identity/accounts/endpoints.ts';
import { type Login, changeLogin, findLogin, holdLogin, selectMemberships } from './logins.ts';
import { type Limit, countAttempt } from '#server/platform/http/rate-limits.ts';
import type { Input } from '#contract/endpoint.ts';
import { Exchange } from '#server/platform/http/exchange.ts';
import { type Center, type Scope, inCenter } from '#server/platform/scope.ts';

export const failedSignIns: Limit = { name: 'sign-in', max: 10, minutes: 15 };

type Work<T> = (scope: Scope, account: Account) => Promise<T>;
type Given = z.output<typeof api.Credentials> & { device?: string };

interface Member {
  center: Center;
  account: Account;
}

/** The centres in which a login has a role. */
async function findMembers(services: Services, loginId: string): Promise<Member[]> {
  const members = [];
  const all = await services.database.inDirectory(async (tx) =>
    selectMemberships(tx, eq(accounts.loginId, loginId)),
  );
  for (const { center, accountId } of all) {
    const account = await services.database.inCenter(center.id, (tx) => findAccount(tx, accountId));
    if (account?.hasRole) members.push({ center, account });
  }
  return members;
}

/**
 * Checks a password, under the limit on failed sign-ins. A login with no role anywhere is refused like a
 * wrong password.
 */
async function prove({ services, address }: Exchange, { email, password }: Given) {
  const takeBack = await countAttempt(services, failedSignIns, `${address} ${email}`);
  const login = await services.database.inDirectory((tx) => findLogin(tx, email));
  if (!(await matchesPassword(login?.passwordHash, password)) || !login) throw wrongCredentials();
  const members = await findMembers(services, login.id);
  if (members.length === 0) throw wrongCredentials();
  await takeBack();
  return { login, members };
}

/** Runs `work` in one of a proven login's centres, once its second factor is passed. The code is spent only if `work` succeeds. */
async function asMember<T>(
  { services }: Exchange,
  login: Login,
  { center, account: { id } }: Member,
  { code, device }: Given,
  work: Work<T>,
): Promise<T> {
  const takeBack = login.factorSecret && code ? await countCodeAttempt(services, login.id) : undefined;
  const outcome = await inCenter(services, center.id, async (scope) => {
    const { tx, now } = scope;
    // Read again: the password may have changed while it was being checked, or be changing now.
    const held = await holdLogin(tx, eq(logins.id, login.id));
    const account = await findAccount(tx, id);
    if (held?.passwordHash !== login.passwordHash || !account?.hasRole || account.loginId !== held.id)
      throw wrongCredentials();
    if (held.factorSecret && (code || !(await isTrusted(tx, held.id, device, now)))) {
      if (!code || !takeBack) throw codeNeeded();
      if (!(await spendCode(tx, held, code, now))) throw wrongCode(401);
    }
    return { result: await work(scope, account) };
  }).catch(async (error: unknown) => {
    if (!(error instanceof Refusal && error.spec.code === 'wrong_code')) await takeBack?.();
    throw error;
  });
  if (!outcome) throw wrongCredentials();
  await takeBack?.();
  return outcome.result;
}

/** For someone who gives their address and password: runs `work` in the centre that they name, or else in each of theirs. */
export async function inOwnCenters<T>(
  exchange: Exchange,
  given: Given,
  work: (scope: Scope, accountId: string) => Promise<T>,
): Promise<T[]> {
  const { login, members } = await prove(exchange, given);
  const [first, ...others] = members.filter(({ center }) => center.id === (given.centerId ?? center.id));
  const results = [
    await asMember(exchange, login, found(first, 'centerId'), given, (scope, { id }) => work(scope, id)),
  ];
  for (const { center, account } of others)
    results.push(found(await inCenter(exchange.services, center.id, (scope) => work(scope, account.id))));
  return results;
}

/** The centre that an admin names, or else their only one, or else the one that this device is signed in to. */
function meantMember(theirs: Member[], { centerId }: Given, exchange: Exchange): Member | undefined {
  if (!centerId && theirs.length === 1) return theirs[0];
  const wantedId = centerId ?? readToken(exchange.sessionToken)?.centerId;
  return theirs.find(({ center }) => center.id === wantedId);
}

/** Runs `work` for an admin who gives their address and password, even in an expired centre. No one is signed in. */
export async function asAdminByPassword<T>(exchange: Exchange, given: Given, work: Work<T>): Promise<T> {
  const { login, members } = await prove(exchange, given);
  const theirs = members.filter(({ account }) => account.isAdmin);
  const member = meantMember(theirs, given, exchange);
  // While it is unclear which centre is meant, any of theirs serves to check the code.
  const chosen = given.centerId ? member : (member ?? theirs[0]);
  if (!chosen) throw forbidden();

  return asMember(exchange, login, chosen, { ...given, device: undefined }, (scope, account) => {
    // The centres are named only after the code: the password alone must not reveal them.
    if (!member) throw whichCenter(theirs.map(({ center: { id, name } }) => ({ id, name })));
    if (!account.isAdmin) throw forbidden();
    if (scope.center.requiresSecondFactor && !login.factorSecret) throw secondFactorRequired();
    return work(scope, account);
  });
}

/** The centre to sign in to: the first of `wantedIds` that is theirs, unless it has expired and another has not. */
function chooseMember(
  { config, clock }: Services,
  members: Member[],
  wantedIds: (string | null | undefined)[],
): Member {
  const running = members.filter(({ center }) => !hasExpired({ center, config, now: clock.now() }));
  const adminsFirst = members.toSorted((a, b) => Number(b.account.isAdmin) - Number(a.account.isAdmin));
  const possible = running.length > 0 ? running : adminsFirst;
  const [wanted] = wantedIds.flatMap((id) => possible.filter(({ center }) => center.id === id));
  return wanted ?? only(possible);
}

export async function signIn(exchange: Exchange, given: Input<typeof api.login>): Promise<Me> {
  const { services, userAgent } = exchange;
  const { login, members } = await prove(exchange, given);
  const member = chooseMember(services, members, [given.centerId, exchange.namedCenter, login.lastCenterId]);

  const { outcome, isNewDevice } = await asMember(exchange, login, member, given, async (scope, account) => {
    const remember = given.remember && Boolean(given.code) && login.factorSecret !== null;
    const isNew = await noteDevice(scope, exchange, login.id, { ...given, remember });
    if (!hasExpired(scope)) {
      await changeLogin(scope.tx, login.id, { lastCenterId: scope.center.id });
      return { isNewDevice: isNew, outcome: await startSession(scope, account.id, userAgent) };
    }
    // The refusal is returned, and thrown after the commit, so that the token is kept.
    const token = account.isAdmin ? await createSubscribeToken(scope, account.id) : undefined;
    return { isNewDevice: isNew, outcome: subscriptionRequired(account, token) };
  });

  const warned = [member, ...members].find(({ account }) => account.isAdmin || account.isFinance);
  if (isNewDevice && warned && services.config.SMTP_URL) {
    const { browser, system } = readUserAgent(userAgent ?? '');
    await inCenter(services, warned.center.id, (scope) =>
      newDeviceMail.send(scope, warned.account, { browser, system, at: scope.now.toISOString() }),
    );
  }
  if (outcome instanceof Refusal) throw outcome;
  return handOver(exchange, outcome);
}
