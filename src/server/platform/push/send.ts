import { request } from 'node:https';
import { generateRequestDetails, type RequestDetails, type VapidKeys } from 'web-push';
import { isLoopback, type Config } from '../config/config.ts';
import { senderOf } from '../mail/mailer.ts';
import { isPushEndpoint } from './hosts.ts';
import type { BrowserKeys } from './keys.ts';

export interface Push {
  endpoint: string;
  keys: BrowserKeys;
  vapid: VapidKeys;
  /** The centre's address, used when the installation has given none of its own. */
  replyAddress?: string;
  /** At most 3,993 bytes as JSON. */
  content: object;
}

/** How long a push service holds a message for a device that is off. */
const secondsToLive = 24 * 60 * 60;

/** Whom a push service may contact about this sender: an https or a mailto address. Apple refuses a local one. */
export function contactOf(config: Config, replyAddress?: string): string {
  const { PUBLIC_URL, OPERATOR_EMAIL } = config;
  if (PUBLIC_URL?.startsWith('https:') && !isLoopback(new URL(PUBLIC_URL).hostname)) return PUBLIC_URL;
  const addresses = [OPERATOR_EMAIL, senderOf(config).address, replyAddress];
  return `mailto:${addresses.find((address) => address && /@.+\./.test(address)) ?? 'frimousse@example.org'}`;
}

/** The library's own sender has no overall deadline, and reads an answer of any length. Redirects are not followed. */
function post({ endpoint, method, headers, body }: RequestDetails, timeout: number): Promise<number> {
  return new Promise((resolve, reject) => {
    request(endpoint, { method, headers, signal: AbortSignal.timeout(timeout) }, (response) => {
      resolve(response.statusCode ?? 0);
      response.resume();
    })
      .on('error', reject)
      .end(body);
  });
}

/** Encrypts and sends. `gone` is a subscription that has ended for good. Throws when trying again may help. */
export async function sendPush(
  config: Config,
  { endpoint, keys, vapid, replyAddress, content }: Push,
  timeout = 10_000,
): Promise<'sent' | 'gone' | 'refused' | 'not allowed'> {
  // The setting may have changed since the browser subscribed.
  if (!isPushEndpoint(endpoint, config.PUSH_HOSTS)) return 'not allowed';
  const details = generateRequestDetails({ endpoint, keys }, JSON.stringify(content), {
    vapidDetails: { ...vapid, subject: contactOf(config, replyAddress) },
    TTL: secondsToLive,
  });
  const status = await post(details, timeout);
  if (status === 404 || status === 410) return 'gone';
  if (status >= 200 && status < 300) return 'sent';
  if (status >= 400 && status < 500 && status !== 408 && status !== 429) return 'refused';
  throw Object.assign(new Error('The push service refused the message'), { code: `HTTP_${status}` });
}
