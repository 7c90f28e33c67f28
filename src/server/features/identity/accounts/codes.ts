import { hashToken } from '#server/platform/tokens.ts';
import type { Tx } from '#server/platform/db/driver.ts';
import type { Services } from '#server/platform/services.ts';
import { type Login, changeLogin } from './logins.ts';
import { type Limit, countAttempt } from '#server/platform/http/rate-limits.ts';
import { Secret, TOTP } from 'otpauth';

/* The second factor's codes. Each works once. */

const periodSeconds = 30;
const recoveryCount = 10;

/** Three codes in a million are right at any time, so a year of guessing at this pace has about one chance in fifty. */
const wrongCodes: Limit[] = [
  { name: 'code', max: 5, minutes: 15 },
  { name: 'code-a-day', max: 20, minutes: 24 * 60 },
];

/** Gives the function that takes the attempt back. */
export async function countCodeAttempt(services: Services, loginId: string) {
  const counted: ((tx?: Tx) => Promise<void>)[] = [];
  for (const limit of wrongCodes) counted.push(await countAttempt(services, limit, loginId));
  return async (tx?: Tx) => {
    for (const takeBack of counted) await takeBack(tx);
  };
}

export const bare = (code: string) => code.replace(/[\s-]/g, '').toUpperCase();

export const newSecret = () => new Secret({ size: 20 }).base32;

export const authenticatorOf = (secret: string, label = '') =>
  new TOTP({ issuer: 'Frimousse', label, secret, period: periodSeconds });

/** The period in which the authenticator showed this code, if it is the current one or next to it. */
export function stepOf(secret: string, code: string, now: Date): number | undefined {
  if (!/^\d{6}$/.test(bare(code))) return undefined;
  const drift = authenticatorOf(secret).validate({ token: bare(code), timestamp: now.getTime(), window: 1 });
  return drift === null ? undefined : Math.floor(now.getTime() / 1000 / periodSeconds) + drift;
}

export function newRecoveryCodes(): { codes: string[]; recoveryHashes: string[] } {
  const codes = Array.from({ length: recoveryCount }, () =>
    new Secret({ size: 10 }).base32.replace(/.{4}(?!$)/g, '$&-'),
  );
  return { codes, recoveryHashes: codes.map((code) => hashToken(bare(code))) };
}

/** False when the code is wrong or already used. The caller holds the login. */
export async function spendCode(tx: Tx, login: Login, code: string, now: Date): Promise<boolean> {
  const step = login.factorSecret ? stepOf(login.factorSecret, code, now) : undefined;
  if (step !== undefined && step > login.factorStep) {
    await changeLogin(tx, login.id, { factorStep: step });
    return true;
  }
  const spent = hashToken(bare(code));
  if (!login.recoveryHashes.includes(spent)) return false;
  await changeLogin(tx, login.id, { recoveryHashes: login.recoveryHashes.filter((hash) => hash !== spent) });
  return true;
}

export const withoutFactor = {
  factorSecret: null,
  factorStep: 0,
  recoveryHashes: [],
  pendingSecret: null,
  proofHash: null,
};
