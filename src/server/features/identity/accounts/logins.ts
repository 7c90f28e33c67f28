import { centers } from '#server/platform/db/tables.ts';
import { centerParameter } from '#contract/endpoint.ts';
import { alphabetically } from '#server/platform/db/sql.ts';
import { accounts, logins } from './tables.ts';
import type { Tx } from '#server/platform/db/driver.ts';
import { type Scope, asCenter, scopeOf, withDirectory } from '#server/platform/scope.ts';
import { type SQL, and, eq, sql } from 'drizzle-orm';

/* A login, and its accounts in every centre. */

export type Login = typeof logins.$inferSelect;

/** Whether someone on this device must replace the password before the login gains a centre. */
export function mayBeAnothers(login: Login, deviceHash: string | null | undefined): boolean {
  return login.isPasswordGiven && !(deviceHash && deviceHash === login.passwordDeviceHash);
}

export async function findLogin(tx: Tx, email: string): Promise<Login | undefined> {
  return (await tx.select().from(logins).where(eq(logins.email, email)))[0];
}

/** Whatever signs a login in, or changes it, holds it first. So a change of password ends a sign-in that is under way too. */
export async function holdLogin(tx: Tx, which: SQL): Promise<Login | undefined> {
  return (await tx.select().from(logins).where(which).for('no key update'))[0];
}

export const ofAccount = (accountId: string) =>
  sql`${logins.id} = (select login_id from ${accounts} where id = ${accountId})`;

export async function changeLogin(tx: Tx, id: string, changes: Partial<Login>): Promise<void> {
  await tx.update(logins).set(changes).where(eq(logins.id, id));
}

/** It reads across centres, so call it in the directory. */
export function selectMemberships(tx: Tx, which: SQL | undefined) {
  return tx
    .select({ accountId: accounts.id, isAdmin: accounts.isAdmin, center: centers })
    .from(accounts)
    .innerJoin(centers, eq(centers.id, accounts.centerId))
    .where(which)
    .orderBy(alphabetically(centers.name), centers.id);
}

/** Runs `work` in each centre of a login in turn, within the one transaction. */
export async function inEachMembership<T>(
  scope: Scope,
  loginId: string,
  work: (there: Scope, accountId: string) => Promise<T>,
): Promise<T[]> {
  const memberships = await withDirectory(scope.tx, () =>
    selectMemberships(scope.tx, eq(accounts.loginId, loginId)),
  );
  const results = [];
  for (const { center, accountId } of memberships)
    results.push(await asCenter(scope, center.id, () => work(scopeOf(scope, center), accountId)));
  return results;
}

/** Runs `work` in each centre of an account's owner. The account may have no login, as in the demo. */
export async function inEachCenterOf<T>(
  scope: Scope,
  accountId: string,
  work: (there: Scope, accountId: string) => Promise<T>,
): Promise<T[]> {
  const [login] = await scope.tx.select().from(logins).where(ofAccount(accountId));
  return login?.isShared ? inEachMembership(scope, login.id, work) : [await work(scope, accountId)];
}

/** A page's address for a mail or a push. It names the centre to someone who has several. */
export async function linkFor({ tx, center }: Scope, accountId: string, page: string): Promise<string> {
  if ((await tx.$count(logins, and(ofAccount(accountId), logins.isShared))) === 0) return page;
  const url = new URL(page, 'http://site');
  url.searchParams.set(centerParameter, center.id);
  return url.pathname + url.search + url.hash;
}
