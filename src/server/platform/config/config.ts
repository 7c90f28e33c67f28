import { isIP } from 'node:net';
import { resolve } from 'node:path';
import { z } from 'zod';
import { browsersPushHosts, pushHostPattern } from '../push/hosts.ts';
import { StartupError } from '../startup-error.ts';

function wholeNumber(min: number, max: number) {
  return z.string().regex(/^\d+$/).transform(Number).pipe(z.number().min(min).max(max));
}

function address(protocol: RegExp) {
  return z.string().refine((text) => URL.canParse(text) && protocol.test(new URL(text).protocol));
}

const origin = address(/^https?:$/)
  .transform((text) => new URL(text))
  .refine((url) => url.href === `${url.origin}/`)
  .transform((url) => url.origin);

function isProxyAddress(text: string): boolean {
  const [ip = '', prefix = '1', ...rest] = text.trim().split('/');
  const bits = { 4: 32, 6: 128 }[isIP(ip)] ?? 0;
  const isRange = rest.length === 0 && Number(prefix) >= 1 && Number(prefix) <= bits;
  return isRange || ['loopback', 'linklocal', 'uniquelocal'].includes(text.trim());
}

const proxies = z.union([
  z.enum(['true', 'false']).transform((text) => text === 'true'),
  z.string().refine((text) => text.split(',').every(isProxyAddress)),
]);

const oneLine = z
  .string()
  .regex(/^\P{Cc}{1,300}$/u)
  .optional();
const host = z
  .string()
  .regex(/^[\w.:-]+$/)
  .default('127.0.0.1')
  .describe('a host name or an IP address');
const key = z
  .string()
  .regex(/^[!-~]+$/)
  .optional()
  .describe('a key with no space or accent');
const stripePrice = z
  .string()
  .regex(/^price_\w+$/)
  .optional()
  .describe('an id that starts with price_');

const s3Endpoint = address(/^https?:$/)
  .optional()
  .describe('an http or https address, such as https://s3.fr-par.scw.cloud');
const s3Bucket = z
  .string()
  .regex(/^[\w.-]{3,255}$/)
  .optional()
  .describe('the name of a bucket, with no slash');
const s3Region = z
  .string()
  .regex(/^[a-z\d]+(-[a-z\d]+)*$/i)
  .default('us-east-1')
  .describe('the name of a region, such as fr-par');
const s3Prefix = z
  .string()
  .regex(/^[\w-]+(\/[\w-]+)*\/?$/)
  .transform((path) => path.replace(/\/$/, ''))
  .optional()
  .describe('a path of letters, digits and dashes, such as frimousse/production');

/** Each description completes the sentence "NAME must be …". */
const Settings = z.object({
  HOST: host,
  PORT: wholeNumber(0, 65_535).default(3000).describe('a whole number from 0 to 65535'),
  PUBLIC_URL: origin
    .optional()
    .describe('an http or https address with no path, such as https://creche.example'),
  TRUST_PROXY: proxies.default(false).describe('true, false, loopback, or a list of IP addresses and ranges'),
  DATA_DIR: z
    .string()
    .default('data')
    .transform((path) => resolve(path))
    .describe('a folder'),
  DATABASE_URL: z
    .string()
    .regex(/^postgres(ql)?:\/\//)
    .optional()
    .describe('a postgres:// address'),
  S3_ENDPOINT: s3Endpoint,
  S3_BUCKET: s3Bucket,
  S3_ACCESS_KEY_ID: key,
  S3_SECRET_ACCESS_KEY: key,
  S3_REGION: s3Region,
  S3_PREFIX: s3Prefix,
  S3_PATH_STYLE: z.enum(['on', 'off']).default('on').describe('on or off'),
  BACKUP_DIR: z
    .string()
    .transform((path) => resolve(path))
    .optional()
    .describe('a folder'),
  BACKUP_S3_ENDPOINT: s3Endpoint,
  BACKUP_S3_BUCKET: s3Bucket,
  BACKUP_S3_ACCESS_KEY_ID: key,
  BACKUP_S3_SECRET_ACCESS_KEY: key,
  BACKUP_S3_REGION: s3Region,
  BACKUP_S3_PREFIX: s3Prefix,
  MIN_FREE_MB: wholeNumber(50, 1e9).default(200).describe('a number of megabytes, 50 or more'),
  FFMPEG: z.string().default('ffmpeg').describe('a program, or off'),
  SMTP_URL: address(/^smtps?:$/)
    .optional()
    .describe('an smtp:// or smtps:// address'),
  MAIL_FROM: z
    .string()
    .regex(/^([^<>\r\n]*<[^\s<>@]+@[^\s<>@]+>|[^\s<>@]+@[^\s<>@]+)$/)
    .optional()
    .describe('an e-mail address, such as "Les Lucioles <bonjour@creche.example>"'),
  GEOCODER_URL: z
    .union([z.literal('off'), address(/^https?:$/)])
    .default('https://data.geopf.fr/geocodage/search')
    .describe('an http or https address, or off'),
  REGISTRATION: z.enum(['open', 'closed']).optional().describe('open or closed'),
  SUBSCRIPTIONS: z.enum(['on', 'off']).default('on').describe('on or off'),
  STRIPE_SECRET_KEY: z
    .string()
    .regex(/^[rs]k_\w+$/)
    .optional()
    .describe('a key that starts with sk_ or rk_'),
  STRIPE_WEBHOOK_SECRET: z
    .string()
    .regex(/^whsec_\S+$/)
    .optional()
    .describe('a secret that starts with whsec_'),
  STRIPE_PRICE_ESSENTIEL: stripePrice,
  STRIPE_PRICE_PRO: stripePrice,
  STRIPE_TAX: z.enum(['on', 'off']).default('off').describe('on or off'),
  STRIPE_API_URL: origin.default('https://api.stripe.com').describe('an http or https address with no path'),
  AI_BASE_URL: address(/^https?:$/)
    .optional()
    .describe('an http or https address, such as https://api.mistral.ai/v1'),
  AI_API_KEY: key,
  AI_MODEL: oneLine.describe('the name of a model'),
  AI_TIMEOUT: wholeNumber(1, 600).default(60).describe('a number of seconds, from 1 to 600'),
  OPERATOR_NAME: oneLine.describe('a name, on one line'),
  OPERATOR_ADDRESS: oneLine.describe('a postal address, on one line'),
  OPERATOR_REGISTRATION: oneLine.describe('a SIREN or RNA number, on one line'),
  OPERATOR_PUBLISHER: oneLine.describe('a name, on one line'),
  OPERATOR_HOST: oneLine.describe('the host’s name, address and phone, on one line'),
  OPERATOR_EMAIL: z.email().optional().describe('an e-mail address'),
  OPERATOR_PHONE: z
    .string()
    .regex(/^\+?[\d ().-]{6,40}$/)
    .optional()
    .describe('a phone number'),
  DEMO: z.enum(['on', 'off']).optional().describe('on or off'),
  PUSH_HOSTS: z
    .string()
    .transform((text) => text.toLowerCase().split(/\s*,\s*/))
    .refine((hosts) => hosts.every((name) => pushHostPattern.test(name)))
    .default(browsersPushHosts)
    .describe('a list of host names, such as push.example.org,*.push.example.net:443'),
  RATE_LIMIT: wholeNumber(1, 1e9).default(600).describe('a number of calls a minute, 1 or more'),
  METRICS_HOST: host,
  METRICS_PORT: wholeNumber(0, 65_535).optional().describe('a whole number from 0 to 65535'),
  LOG_LEVEL: z
    .enum(['debug', 'info', 'warn', 'error', 'silent'])
    .default('info')
    .describe('debug, info, warn, error or silent'),
});

export type Config = z.output<typeof Settings>;
export const settingNames = Settings.keyof().options;

/** Settings that are of no use without one another. */
const together: (keyof Config)[][] = [
  ['STRIPE_SECRET_KEY', 'STRIPE_WEBHOOK_SECRET', 'STRIPE_PRICE_ESSENTIEL', 'STRIPE_PRICE_PRO'],
  ['AI_BASE_URL', 'AI_MODEL'],
  ['BACKUP_S3_ENDPOINT', 'BACKUP_S3_BUCKET', 'BACKUP_S3_ACCESS_KEY_ID', 'BACKUP_S3_SECRET_ACCESS_KEY'],
  ['S3_ENDPOINT', 'S3_BUCKET', 'S3_ACCESS_KEY_ID', 'S3_SECRET_ACCESS_KEY'],
];

/** Validates the settings. An empty value counts as unset. No message quotes a value: it may be a secret. */
export function parseConfig(environment: Record<string, string | undefined>): Config {
  const given = Object.entries(environment).map(([name, value]) => [name, value?.trim() || undefined]);
  const result = Settings.safeParse(Object.fromEntries(given));
  if (!result.success) {
    const bad = settingNames.filter((name) => result.error.issues.some((issue) => issue.path[0] === name));
    throw new StartupError(
      bad.map((name) => `${name} must be ${Settings.shape[name].description}.`).join('\n'),
    );
  }
  if (result.data.SMTP_URL && !result.data.MAIL_FROM) {
    throw new StartupError('MAIL_FROM must be set when SMTP_URL is: it is the address that mail comes from.');
  }
  for (const names of together) {
    const set = names.find((name) => result.data[name]);
    const unset = names.filter((name) => !result.data[name]);
    if (set && unset.length > 0) throw new StartupError(`${unset.join(', ')} must be set when ${set} is.`);
  }
  // Without subscriptions, a stranger who registered would get the Pro plan, and the use of the model's key.
  result.data.REGISTRATION ??= result.data.SUBSCRIPTIONS === 'off' ? 'closed' : 'open';
  return result.data;
}

/** A server that sends links out must know its own address. */
export function requirePublicUrl(config: Config): void {
  const sender = (['SMTP_URL', 'STRIPE_SECRET_KEY'] as const).find((name) => config[name]);
  if (!sender || config.PUBLIC_URL) return;
  throw new StartupError(
    `PUBLIC_URL must be set when ${sender} is: the links that people receive would point to this machine.`,
  );
}

export const isLoopback = (name: string) => /^(localhost|\[?::1\]?|127(\.\d+){3})$/i.test(name);

/**
 * Where links point. `cameBy` is the address that a signed-in caller came by. Anyone can write a Host header, so
 * it serves only for a link that is shown to that caller.
 */
export function siteAddress({ PUBLIC_URL, HOST, PORT }: Config, cameBy?: string): string {
  const name = ['0.0.0.0', '::'].includes(HOST) ? 'localhost' : HOST;
  return PUBLIC_URL ?? cameBy ?? `http://${isIP(name) === 6 ? `[${name}]` : name}:${PORT}`;
}
