import { setAccountLanguage } from './commands.ts';
import { resetMail } from './mails.ts';
import { recordAudit } from '#server/platform/audit/audit.ts';
import { readToken, deviceHashOf } from '#server/platform/tokens.ts';
import { hashIfGiven, hashPassword, matchesPassword } from './passwords.ts';
import { findAccount } from './queries.ts';
import { failedSignIns } from './sign-in.ts';
import { desc, eq } from 'drizzle-orm';
import { deadLink, passwordMustChange, usualPasswordNeeded, changeItInSettings } from './messages.ts';
import { attach, createLogin, endHolds, reclaim } from './holds.ts';
import type * as api from '#contract/features/identity/accounts/endpoints.ts';
import { accounts, logins } from './tables.ts';
import { type Scope, inCenter } from '#server/platform/scope.ts';
import { type Login, changeLogin, findLogin, holdLogin, mayBeAnothers } from './logins.ts';
import { type LinkKind, findLink, revokeLinks, spendLink } from './links.ts';
import { type Limit, countAttempt } from '#server/platform/http/rate-limits.ts';
import type { Input } from '#contract/endpoint.ts';
import { Exchange } from '#server/platform/http/exchange.ts';

/* Resets and invitations. */

const resetRequests: Limit = { name: 'reset', max: 20, minutes: 60 };
const mostInviters = 5;

/**
 * One link comes from a centre of the login, and one from each centre that has invited the address. So no centre can
 * keep the owner from theirs, and none can tell from its log whether the address has a login.
 */
export async function requestReset({ services, address }: Exchange, email: string): Promise<void> {
  await countAttempt(services, resetRequests, address);
  const all = await services.database.inDirectory(async (tx) =>
    tx.select().from(accounts).where(eq(accounts.email, email)).orderBy(desc(accounts.createdAt)),
  );
  const sendFrom = ({ centerId, id }: (typeof all)[number]) =>
    inCenter(services, centerId, async (scope) => {
      const account = await findAccount(scope.tx, id);
      if (!account?.hasRole) return false;
      await resetMail.send(scope, account, { accountId: id });
      await recordAudit(scope, { action: 'account.ask_reset', accountId: null, subjectId: id });
      return true;
    });
  const invited = all.filter(({ loginId }) => !loginId).slice(0, mostInviters);
  const joined = all.filter(({ loginId }) => loginId);
  for (const account of invited) await sendFrom(account);
  for (const account of joined) if (await sendFrom(account)) return;
}

async function readLink({ services }: Exchange, token: string, kind: LinkKind) {
  const read = readToken(token.trim());
  const link =
    read &&
    (await inCenter(services, read.centerId, async (scope) => {
      const found = await findLink(scope, read.hash, kind);
      return found && { ...found, centerName: scope.center.name };
    }));
  if (!read || !link) throw deadLink();
  return { ...read, ...link };
}

export async function checkLink(exchange: Exchange, { token, kind }: { token: string; kind: LinkKind }) {
  const { email, centerName } = await readLink(exchange, token, kind);
  return { ok: true as const, email, centerName };
}

type Link = Awaited<ReturnType<typeof readLink>>;

/** Runs `work` on the address's login, if it has one, and uses the link up unless `work` refuses. */
async function followLink(
  { services }: Exchange,
  link: Link,
  kind: LinkKind,
  work: (scope: Scope, login?: Login) => Promise<void>,
): Promise<void> {
  const isDone = await inCenter(services, link.centerId, async (scope) => {
    const login = await holdLogin(scope.tx, eq(logins.email, link.email));
    const accountId = await spendLink(scope, link.hash, kind);
    if (!accountId) return false;
    await work(scope, login);
    await recordAudit(scope, {
      action: kind === 'reset' ? 'account.reset_password' : 'account.activate',
      accountId,
      subjectId: accountId,
    });
    return true;
  });
  if (!isDone) throw deadLink();
}

/** A reset joins no centre, unless the address had no login yet: it then accepts the invitation too. */
export async function resetByLink(
  exchange: Exchange,
  { token, password }: Input<typeof api.resetPassword>,
): Promise<void> {
  const link = await readLink(exchange, token, 'reset');
  const passwordHash = await hashPassword(password);
  await followLink(exchange, link, 'reset', async (scope, held) => {
    const login = held ?? (await createLogin(scope, { email: link.email }));
    if (!login) throw deadLink();
    if (!held) await attach(scope, link.accountId, login.id);
    await reclaim(scope, login, passwordHash);
  });
}

/** `password` is the first one of a new login, or proves one that exists. */
export async function acceptInvitation(
  exchange: Exchange,
  { token, password, newPassword }: Input<typeof api.acceptInvitation>,
): Promise<void> {
  const { services, language, cookieToken } = exchange;
  const link = await readLink(exchange, token, 'invitation');
  const { email, accountId, isMailed } = link;
  const known = await services.database.inDirectory((tx) => findLogin(tx, email));
  const mustReplace = known && mayBeAnothers(known, cookieToken && deviceHashOf(cookieToken));
  if (known) {
    const takeBack = await countAttempt(services, failedSignIns, `${exchange.address} ${email}`);
    if (!(await matchesPassword(known.passwordHash, password))) throw usualPasswordNeeded();
    await takeBack();
  }
  // A link and a password are not enough to change the password of a login that has a second factor.
  if (mustReplace && known.factorSecret) throw changeItInSettings();
  if (mustReplace && (newPassword ?? password).normalize() === password.normalize())
    throw passwordMustChange();
  const replacement = mustReplace ? newPassword : undefined;
  const passwordHash = await hashIfGiven(known ? replacement : password);

  await followLink(exchange, link, 'invitation', async (scope, held) => {
    // An admin may have copied this link just as its owner was activating the account with another.
    if ((await findAccount(scope.tx, accountId))?.loginId) throw deadLink();
    if (held?.passwordHash !== known?.passwordHash) throw usualPasswordNeeded();
    // Whoever copied the link may be the one who follows it.
    const login = held ?? (await createLogin(scope, { email, passwordHash, isPasswordGiven: !isMailed }));
    if (!login) throw usualPasswordNeeded();
    if (held && passwordHash) {
      await changeLogin(scope.tx, login.id, {
        passwordHash,
        isPasswordGiven: !isMailed,
        passwordDeviceHash: null,
      });
      await endHolds(scope, login.id);
    }
    await changeLogin(scope.tx, login.id, {
      // Only a new password proves the address: an earlier one may be known to someone who does not get its mail.
      isProven: login.isProven || (isMailed && passwordHash !== undefined),
      lastCenterId: scope.center.id,
    });
    await attach(scope, accountId, login.id);
    await revokeLinks(scope, accountId);
    await setAccountLanguage(scope, accountId, language);
  });
}
