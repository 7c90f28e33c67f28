import { randomUUID } from 'node:crypto';
import { hash, verify } from '@node-rs/argon2';

/** Argon2id at the library's defaults (19 MiB, two passes). Slow on purpose: keep it out of transactions. */
export function hashPassword(password: string): Promise<string> {
  return hash(password.normalize());
}

export async function hashIfGiven(password: string | null | undefined): Promise<string | undefined> {
  return password ? hashPassword(password) : undefined;
}

let decoy: Promise<string> | undefined;

/** Takes as long without a hash as with one, so that timing does not tell which accounts exist. */
export async function matchesPassword(stored: string | null | undefined, password: string): Promise<boolean> {
  const matches = await verify(
    stored ?? (await (decoy ??= hashPassword(randomUUID()))),
    password.normalize(),
  );
  return matches && Boolean(stored);
}
