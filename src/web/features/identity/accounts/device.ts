import { recall, remember } from '#web/lib/storage.ts';
import { newId } from '#web/lib/ids.ts';

/** A random key by which the server recognises this device. It opens nothing without the password. */
export function deviceKey(): string {
  const key = recall('device') ?? newId();
  remember('device', key);
  return key;
}
