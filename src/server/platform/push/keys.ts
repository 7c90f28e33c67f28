import { ECDH } from 'node:crypto';
import { generateVAPIDKeys, type VapidKeys } from 'web-push';
import type { Tx } from '../db/driver.ts';
import { sharedSecret } from '../secrets.ts';

/** The pair is one secret, so that its halves cannot come from two instances. Browsers subscribe to it for good. */
export async function vapidKeys(tx: Tx): Promise<VapidKeys> {
  return JSON.parse(await sharedSecret(tx, 'vapid', () => JSON.stringify(generateVAPIDKeys()))) as VapidKeys;
}

export interface BrowserKeys {
  p256dh: string;
  auth: string;
}

/** Whether a message can be encrypted with these keys: an uncompressed P-256 point, and a 16-byte secret. */
export function areUsable({ p256dh, auth }: BrowserKeys): boolean {
  const point = Buffer.from(p256dh, 'base64url');
  if (point.length !== 65 || Buffer.from(auth, 'base64url').length !== 16) return false;
  try {
    ECDH.convertKey(point, 'prime256v1');
    return true;
  } catch {
    return false;
  }
}
