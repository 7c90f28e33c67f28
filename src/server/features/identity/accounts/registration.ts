import { noteDevice } from './known-devices.ts';
import { logins } from './tables.ts';
import { holdLogin, inEachMembership } from './logins.ts';
import { findAccount } from './queries.ts';
import { createLogin, detach } from './holds.ts';
import { and, eq, ne } from 'drizzle-orm';
import type { Input } from '#contract/endpoint.ts';
import type { Me, register } from '#contract/features/identity/accounts/endpoints.ts';
import { changeCenter, defaultCenterName, inNewCenter } from '#server/features/identity/centers/commands.ts';
import { recordAudit } from '#server/platform/audit/audit.ts';
import type { Tx } from '#server/platform/db/driver.ts';
import { takeInstallationTurn } from '#server/platform/db/sql.ts';
import { centers } from '#server/platform/db/tables.ts';
import type { Exchange } from '#server/platform/http/exchange.ts';
import { countAttempt, type Limit } from '#server/platform/http/rate-limits.ts';
import { found } from '#server/platform/refusal.ts';
import { inCenter, type Scope, withDirectory } from '#server/platform/scope.ts';
import type { Services } from '#server/platform/services.ts';
import { createAccount } from './commands.ts';
import { createSubscribeToken } from './links.ts';
import { registrationClosed, addressHasLogin } from './messages.ts';
import { hashPassword } from './passwords.ts';
import { handOver, startSession } from './sessions.ts';

const registrations: Limit = { name: 'registration', max: 20, minutes: 60 };

/** The demo counts as no centre. */
async function hasRealCenter(tx: Tx, besides?: string): Promise<boolean> {
  const real = and(eq(centers.isDemo, false), besides ? ne(centers.id, besides) : undefined);
  return (await tx.select({ id: centers.id }).from(centers).where(real).limit(1)).length > 0;
}

export async function isRegistrationOpen({ config, database }: Services): Promise<boolean> {
  return config.REGISTRATION === 'open' || !(await database.inDirectory((tx) => hasRealCenter(tx)));
}

/** Asked inside the registration's own transaction, in turn, so that two at once cannot both be first. */
async function refuseUnlessFirst({ tx, center }: Scope): Promise<void> {
  await takeInstallationTurn(tx, 'registration');
  if (await withDirectory(tx, () => hasRealCenter(tx, center.id))) throw registrationClosed();
}

/**
 * Frees an address whose login an admin set up for someone who has since been archived everywhere, so that its owner
 * can register. Their accounts go back to being invited.
 */
async function freeIfDormant(scope: Scope, email: string): Promise<void> {
  const login = await holdLogin(scope.tx, eq(logins.email, email));
  if (!login?.isPasswordGiven || login.passwordDeviceHash || login.factorSecret) return;
  const roles = await inEachMembership(
    scope,
    login.id,
    async ({ tx }, id) => (await findAccount(tx, id))?.hasRole,
  );
  if (!roles.includes(true)) await inEachMembership(scope, login.id, detach);
}

export async function registerCenter(exchange: Exchange, input: Input<typeof register>): Promise<Me> {
  const { services, language } = exchange;
  const { email, name, password, centerName, plan: _plan, device, ...address } = input;
  await countAttempt(services, registrations, exchange.address);
  const passwordHash = await hashPassword(password);

  const session = await inNewCenter(services, { name: centerName ?? defaultCenterName }, async (scope) => {
    if (services.config.REGISTRATION === 'closed') await refuseUnlessFirst(scope);
    await changeCenter(scope, address);
    await freeIfDormant(scope, email);
    const login = await createLogin(scope, { email, passwordHash });
    if (!login) throw addressHasLogin();
    if (device) await noteDevice(scope, exchange, login.id, { device });
    const account = await createAccount(scope, { email, name, loginId: login.id, language, isAdmin: true });
    await recordAudit(scope, { action: 'center.create', accountId: account.id, subjectId: scope.center.id });
    return startSession(scope, account.id, exchange.userAgent);
  });
  return handOver(exchange, session);
}

/** The centre starts on its trial like any other, so someone who gives up at the payment page loses nothing. */
export async function registerToSubscribe(exchange: Exchange, input: Input<typeof register>) {
  const { id, centerId } = await registerCenter(exchange, input);
  const token = await inCenter(exchange.services, centerId, (scope) => createSubscribeToken(scope, id));
  return { subscribeToken: found(token) };
}
