import { createPublicKey, randomUUID, verify } from 'node:crypto';
import { globalAgent } from 'node:https';
import { sql } from 'drizzle-orm';
import { afterAll, beforeAll, beforeEach, expect, test } from 'vitest';
import { day } from '#server/platform/clock.ts';
import { vapidKeys } from '#server/platform/push/keys.ts';
import { sendPush } from '#server/platform/push/send.ts';
import { sharedSecret } from '#server/platform/secrets.ts';
import { succeeded } from '#test/support/client.ts';
import { createGiven } from '#test/support/given.ts';
import { tell } from '#test/support/notifications.ts';
import { startPushService } from '#test/support/push-service.ts';
import { startTestServer } from '#test/support/server.ts';

const path = '/api/push-subscriptions';
let service, server, given, secretsAtStart;

// A server of its own, which may call no host but the loopback service.
beforeAll(async () => {
  service = await startPushService();
  globalAgent.options.ca = service.certificate;
  server = await startTestServer({ PUSH_HOSTS: service.host });
  secretsAtStart = await server.query(randomUUID(), sql`select name from secrets`);
});
afterAll(async () => {
  delete globalAgent.options.ca;
  await server.stop();
  await service.stop();
});
beforeEach(() => {
  server.clock.set();
  given = createGiven(server.url);
});

async function subscribed(person, browser = service.newBrowser()) {
  const { id } = await succeeded(person.post(`${path}/save`, { subscription: browser.subscription }));
  return Object.assign(browser, { id });
}

async function push(person, ...variants) {
  await tell(server, person, ...variants);
  await server.finishJobs();
}

const listOf = async (person) => (await person.read(`${path}/me`)).subscriptions;

function claimsSignedBy(publicKey, authorization) {
  const [, header, claims, signature] = /^vapid t=([^.]+)\.([^.]+)\.([^,]+), k=/.exec(authorization);
  const point = Buffer.from(publicKey, 'base64url');
  const [x, y] = [point.subarray(1, 33), point.subarray(33)].map((half) => half.toString('base64url'));
  const key = createPublicKey({ key: { kty: 'EC', crv: 'P-256', x, y }, format: 'jwk' });
  const signed = Buffer.from(`${header}.${claims}`);
  expect(
    verify('sha256', signed, { key, dsaEncoding: 'ieee-p1363' }, Buffer.from(signature, 'base64url')),
  ).toBe(true);
  return JSON.parse(Buffer.from(claims, 'base64url'));
}

test('the keys exist from the start, and racing instances agree on a secret', async () => {
  expect(secretsAtStart).toContainEqual({ name: 'vapid' });
  const race = Array.from({ length: 4 }, () =>
    server.services.database.inDirectory((tx) => sharedSecret(tx, 'raced', randomUUID)),
  );
  expect(new Set(await Promise.all(race)).size).toBe(1);
});

test('each device of the recipient gets one push, encrypted, signed, and in their language', async () => {
  const [parent, admin] = [await given.parent(), await given.admin()];
  await parent.put('/api/user/language', { language: 'en' });
  const phone = await subscribed(parent);
  const laptop = await subscribed(await given.signIn(parent.email));
  const office = await subscribed(admin);
  await push(parent);

  const [{ id }] = (await parent.read('/api/notifications')).items;
  const expected = [
    { id, title: 'New report', body: 'A report is about <b>Zoé</b>.', url: '/reports', lang: 'en' },
  ];
  expect([phone.received, laptop.received, office.received]).toEqual([expected, expected, []]);

  const [{ headers, message }] = phone.attempts;
  expect(message.includes('New report')).toBe(false);
  expect(headers).toMatchObject({ 'content-encoding': 'aes128gcm', ttl: '86400' });
  const key = await parent.read(`${path}/public-key`);
  expect(Object.keys(key)).toEqual(['publicKey']);
  expect(claimsSignedBy(key.publicKey, headers.authorization).aud).toBe(`https://${service.host}`);
});

test('a long text is cut to fit a push', async () => {
  const admin = await given.admin();
  const browser = await subscribed(admin);
  const long = { fr: '🧸'.repeat(3000), en: '' };
  await push(admin, { title: long, body: long });
  expect(browser.attempts[0].message.length).toBeLessThanOrEqual(4096);
  expect(browser.received[0].body).toBe(`${'🧸'.repeat(399)}…`);
});

test('a rolled-back action pushes nothing', async () => {
  const admin = await given.admin();
  const browser = await subscribed(admin);
  await expect(push(admin, {}, { accountId: randomUUID() })).rejects.toThrow('insert into');
  await server.finishJobs();
  expect(browser.attempts).toEqual([]);
});

test.for([404, 410])('a subscription that answers %i is dropped', async (status) => {
  const admin = await given.admin();
  const [gone, alive] = [await subscribed(admin), await subscribed(admin)];
  gone.status = status;
  await push(admin);
  await server.retryFailedJobs();
  expect([gone.attempts.length, alive.received.length]).toEqual([1, 1]);
  expect(await listOf(admin)).toMatchObject([{ id: alive.id }]);
});

test.for([400, 403])('after a %i, the push is not tried again', async (status) => {
  const parent = await given.parent();
  const browser = await subscribed(parent);
  browser.status = status;
  await push(parent);
  await server.finishJobs();
  await server.retryFailedJobs();
  expect(browser.attempts).toHaveLength(1);
});

test.for([429, 500, 307])('after a %i, that device alone is tried again', async (status) => {
  const admin = await given.admin();
  const [failing, other] = [await subscribed(admin), await subscribed(admin)];
  failing.status = status;
  await push(admin);
  expect(failing.received).toEqual([]);
  failing.status = 201;
  await server.retryFailedJobs();
  expect([failing.received.length, other.received.length]).toEqual([1, 1]);
  expect(server.logLines.join('')).not.toContain(failing.subscription.endpoint);
});

test.for([
  ['it was read', (parent) => parent.put('/api/notifications/mark-all-read')],
  ['its recipient signed out', (parent) => parent.post('/api/auth/logout')],
  ['its recipient was archived', async (parent) => (await given.admin()).delete(`/api/parent/${parent.id}`)],
  ['someone else took the browser', async (_, browser) => subscribed(await given.admin(), browser)],
])('a waiting push is withdrawn when %s', async ([, happen]) => {
  const parent = await given.parent();
  const browser = await subscribed(parent);
  browser.status = 503;
  await push(parent);
  await happen(parent, browser);
  await server.finishJobs();
  browser.status = 201;
  await server.retryFailedJobs();
  expect(browser.received).toEqual([]);
});

test('sending gives up on a silent service, and checks the host again', async () => {
  const browser = Object.assign(service.newBrowser(), { status: 0 });
  const { config, database } = server.services;
  const message = { ...browser.subscription, vapid: await database.inDirectory(vapidKeys), content: {} };
  expect(await sendPush({ ...config, PUSH_HOSTS: [] }, message)).toBe('not allowed');
  expect(browser.attempts).toEqual([]);
  await expect(sendPush(config, message, 50)).rejects.toMatchObject({ code: 'ABORT_ERR' });
});

test('signing out detaches the device, and its owner attaches it again', async () => {
  const parent = await given.parent();
  const browser = await subscribed(parent);
  const { subscription } = browser;
  await parent.post('/api/auth/logout');
  const again = await given.signIn(parent.email);
  await push(again);
  expect([await listOf(again), browser.attempts]).toEqual([[], []]);

  const { id } = await succeeded(again.post(`${path}/associate`, { subscription }));
  expect((await again.post(`${path}/associate`, { subscription })).body).toEqual({ id });
  expect((await (await given.admin()).post(`${path}/associate`, { subscription })).status).toBe(409);
  expect(await listOf(again)).toEqual([
    { id, subscription: { endpoint: subscription.endpoint }, isCurrent: true },
  ]);
  await push(again);
  expect(browser.received).toHaveLength(1);
});

test('an expired sign-in gets no push', async () => {
  const admin = await given.admin();
  const old = await subscribed(await given.signIn(admin.email));
  const current = await subscribed(admin);
  server.clock.advance(20 * day);
  expect(await listOf(admin)).toHaveLength(2);
  server.clock.advance(11 * day);
  await push(admin);
  expect([old.attempts.length, current.received.length]).toEqual([0, 1]);
});

test('people delete their own subscriptions, one or all', async () => {
  const [parent, admin] = [await given.parent(), await given.admin()];
  const [first] = [await subscribed(parent), await subscribed(parent), await subscribed(admin)];
  await subscribed(await given.signIn(parent.email));
  expect((await admin.delete(`${path}/${first.id}`)).status).toBe(404);
  await parent.delete(`${path}/${first.id}`);
  expect(await listOf(parent)).toHaveLength(2);
  await parent.delete(`${path}/me`);
  expect([(await listOf(parent)).length, (await listOf(admin)).length]).toEqual([0, 1]);
});

test('a sign-in keeps its five latest subscriptions', async () => {
  const admin = await given.admin();
  const ids = [];
  for (let count = 0; count < 7; count++) {
    server.clock.advance(1000);
    ids.push((await subscribed(admin)).id);
  }
  expect((await listOf(admin)).map(({ id }) => id)).toEqual(ids.slice(2));
});

test('an address or keys that cannot serve are refused by name', async () => {
  const admin = await given.admin();
  const { endpoint, keys } = service.newBrowser().subscription;
  for (const [subscription, code] of [
    [{ endpoint: endpoint.replace('https', 'http'), keys }, 'push_host_refused'],
    [{ endpoint, keys: { ...keys, auth: 'short' } }, 'push_keys_invalid'],
    [{ endpoint, keys: { ...keys, p256dh: Buffer.alloc(65, 4).toString('base64url') } }, 'push_keys_invalid'],
    [{ endpoint }, 'invalid'],
  ]) {
    expect(await admin.post(`${path}/save`, { subscription })).toMatchObject({ status: 400, body: { code } });
  }
  expect(await listOf(admin)).toEqual([]);
});

test('the demo takes no subscription', async () => {
  const visitor = await given.admin();
  await server.markAsDemo(visitor);
  const { subscription } = service.newBrowser();
  expect((await visitor.post(`${path}/save`, { subscription })).status).toBe(403);
});
