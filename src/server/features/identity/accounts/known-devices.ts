import { loginDevices, logins } from './tables.ts';
import { hashToken } from '#server/platform/tokens.ts';
import { day } from '#server/platform/clock.ts';
import { and, eq, gt, lt, type SQL, inArray } from 'drizzle-orm';
import { after } from '#server/platform/clock.ts';
import type { Tx } from '#server/platform/db/driver.ts';
import type { Services } from '#server/platform/services.ts';
import type { Scope } from '#server/platform/scope.ts';
import { Exchange } from '#server/platform/http/exchange.ts';

const trustedFor = 30 * day;
const knownFor = 400 * day;

const isThatOne = (loginId: string, key: string) =>
  and(eq(loginDevices.loginId, loginId), eq(loginDevices.keyHash, hashToken(key)));

/** Whether a device may skip the second factor. Only one that keeps a key of its own can. */
export async function isTrusted(
  tx: Tx,
  loginId: string,
  device: string | undefined,
  now: Date,
): Promise<boolean> {
  return (
    device !== undefined &&
    (await tx.$count(
      loginDevices,
      and(isThatOne(loginId, `key ${device}`), gt(loginDevices.trustedUntil, now)),
    )) > 0
  );
}

/**
 * Remembers a device, and tells whether it is new. A program with no key is known by its name and its network
 * address.
 */
export async function noteDevice(
  { tx, now }: Scope,
  exchange: Exchange,
  loginId: string,
  { device, remember }: { device?: string; remember?: boolean },
): Promise<boolean> {
  const key = device ? `key ${device}` : `seen ${exchange.userAgent} ${exchange.address}`;
  const isNew = (await tx.$count(loginDevices, isThatOne(loginId, key))) === 0;
  const set = { lastSeenAt: now, ...(remember && device && { trustedUntil: after(now, trustedFor) }) };
  await tx
    .insert(loginDevices)
    .values({ loginId, keyHash: hashToken(key), ...set })
    .onConflictDoUpdate({ target: [loginDevices.loginId, loginDevices.keyHash], set });
  return isNew;
}

export async function distrustDevices(tx: Tx, whichLogin: SQL): Promise<void> {
  const ids = tx.select({ id: logins.id }).from(logins).where(whichLogin);
  await tx.update(loginDevices).set({ trustedUntil: null }).where(inArray(loginDevices.loginId, ids));
}

export async function forgetOldDevices({ database, clock }: Services): Promise<void> {
  await database.inDirectory(async (tx) =>
    tx.delete(loginDevices).where(lt(loginDevices.lastSeenAt, after(clock.now(), -knownFor))),
  );
}
