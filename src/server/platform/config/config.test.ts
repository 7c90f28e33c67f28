import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { parseConfig, settingNames, siteAddress } from './config.ts';

test('with no settings, the server is on loopback with the embedded database', () => {
  const config = parseConfig({ PORT: '', UNRELATED: 'x' });
  expect(config).toMatchObject({ TRUST_PROXY: false, REGISTRATION: 'open', RATE_LIMIT: 600 });
  expect([siteAddress(config), config.DATABASE_URL]).toEqual(['http://127.0.0.1:3000', undefined]);
});

test.each([
  ['PORT', 'abc'],
  ['PORT', '70000'],
  ['HOST', 'a b'],
  ['PUBLIC_URL', 'creche.example'],
  ['PUBLIC_URL', 'https://creche.example/app'],
  ['TRUST_PROXY', 'yes'],
  ['TRUST_PROXY', '10.0.0.0/99'],
  ['DATABASE_URL', 'mysql://user:secret@host/db'],
  ['S3_ENDPOINT', 's3.example'],
  ['S3_BUCKET', 's3://files'],
  ['S3_SECRET_ACCESS_KEY', 'my secret'],
  ['S3_PREFIX', '../files'],
  ['METRICS_PORT', 'on'],
  ['SMTP_URL', 'mail.example'],
  ['MAIL_FROM', 'nobody'],
  ['GEOCODER_URL', 'no'],
  ['REGISTRATION', 'off'],
  ['DEMO', 'true'],
  ['PUSH_HOSTS', 'https://push.example.org'],
  ['PUSH_HOSTS', '*'],
  ['PUSH_HOSTS', 'push.example.org,'],
  ['RATE_LIMIT', '0'],
])('%s=%s stops the start with a sentence that names it', (name, value) => {
  expect(() => parseConfig({ [name]: value })).toThrow(new RegExp(`^${name} must be [^\n]+\\.$`));
  expect(() => parseConfig({ [name]: value })).not.toThrow('secret');
});

test('a bucket needs its address and its keys', () => {
  expect(() => parseConfig({ S3_BUCKET: 'files' })).toThrow(
    'S3_ENDPOINT, S3_ACCESS_KEY_ID, S3_SECRET_ACCESS_KEY must be set when S3_BUCKET is.',
  );
});

test('the manual names every setting', () => {
  const manual = readFileSync(new URL('../../../../docs/operations.md', import.meta.url), 'utf8');
  expect(settingNames.filter((name) => !manual.includes(`\`${name}\``))).toEqual([]);
});

test('a mail server needs a sender', () => {
  expect(() => parseConfig({ SMTP_URL: 'smtp://127.0.0.1' })).toThrow('MAIL_FROM must be set');
});

test.each([
  [{ HOST: '0.0.0.0', PORT: '80' }, 'http://localhost:80'],
  [{ HOST: '::1' }, 'http://[::1]:3000'],
  [{ PUBLIC_URL: 'https://creche.example/' }, 'https://creche.example'],
])('with %j, links point to %s', (settings, address) => {
  expect(siteAddress(parseConfig(settings))).toBe(address);
});
