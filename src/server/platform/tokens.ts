import { createHash, randomBytes } from 'node:crypto';

/** What the database stores in place of a token. */
export function hashToken(token: string): string {
  return createHash('sha256').update(token).digest('base64url');
}

const bytesOf = (centerId: string) => Buffer.from(centerId.replaceAll('-', ''), 'hex');

/**
 * A secret for a sign-in or a link: the centre's id, then 256 random bits. Because it names its
 * centre, looking it up never needs to read across centres.
 */
export function createToken(centerId: string): { token: string; hash: string } {
  const token = Buffer.concat([bytesOf(centerId), randomBytes(32)]).toString('base64url');
  return { token, hash: hashToken(token) };
}

export function readToken(token: string | undefined): { centerId: string; hash: string } | undefined {
  if (token === undefined || !/^[\w-]{64}$/.test(token)) return undefined;
  const hex = Buffer.from(token, 'base64url').toString('hex', 0, 16);
  return { centerId: hex.replace(/(.{8})(.{4})(.{4})(.{4})/, '$1-$2-$3-$4-'), hash: hashToken(token) };
}

const secretOf = (token: string) => Buffer.from(token, 'base64url').subarray(16);

/** A device's token for another centre has the same secret. It opens nothing until the device has entered that centre. */
export function tokenIn(centerId: string, token: string): string {
  return Buffer.concat([bytesOf(centerId), secretOf(token)]).toString('base64url');
}

export const deviceHashOf = (token: string) => hashToken(secretOf(token).toString('hex'));
