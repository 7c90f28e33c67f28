import { sql } from 'drizzle-orm';
import { reservePlaces } from '#server/access/plan-limits.ts';
import { asAdminByPassword } from '#server/features/identity/accounts/sign-in.ts';
import { makeSuperAdmin } from '#server/features/identity/accounts/super-admin.ts';
import { day } from '#server/platform/clock.ts';
import { inCenter } from '#server/platform/scope.ts';
import { expect, test } from '#test/support/api.ts';
import { succeeded } from '#test/support/client.ts';
import { password, uniqueEmail } from '#test/support/given.ts';

test.beforeEach(({ server }) => server.set({ SUBSCRIPTIONS: 'on' }));

const child = { name: 'Noé', sexe: 'masculin', birthDate: '2025-03-01' };
const logIn = (given, { email }, secret = password) =>
  given.visitor().post('/api/auth/login', { email, password: secret });
const statusesOf = async (calls) => (await Promise.all(calls)).map(({ status }) => status).toSorted();

test('a plan limits active records, on creating and restoring, even of several at once', async ({
  given,
  server,
}) => {
  const admin = await given.admin();
  const archived = await given.child();
  await admin.delete(`/api/children/${archived.id}`);
  for (let count = 0; count < 9; count++) await given.child();
  const reserve = (count) =>
    inCenter(server.services, admin.centerId, (it) => reservePlaces(it, 'children', count));
  await expect(reserve(2)).rejects.toThrow('plan_limit');
  expect(await statusesOf([1, 2, 3].map(() => admin.post('/api/children', child)))).toEqual([201, 402, 402]);
  expect(await admin.post(`/api/children/${archived.id}/restore`)).toMatchObject({
    status: 402,
    body: { code: 'plan_limit', error: expect.stringContaining('Découverte est limitée à 10 enfants') },
  });

  const addNanny = () => admin.post('/api/nannies', { name: 'Inès' });
  const { id } = await succeeded(addNanny());
  await admin.delete(`/api/nannies/${id}`);
  expect(await statusesOf([1, 2, 3, 4].map(addNanny))).toEqual([201, 201, 201, 402]);
  expect((await admin.post(`/api/nannies/${id}/restore`)).status).toBe(402);

  await server.query(admin.centerId, sql`update centers set plan = 'essentiel'`);
  await succeeded(admin.post(`/api/nannies/${id}/restore`));
  expect((await admin.post('/api/children', child)).status).toBe(402);
  server.set({ SUBSCRIPTIONS: 'off' });
  await given.child();
  expect(await admin.read('/api/subscriptions/current')).toMatchObject({
    plan: 'pro',
    usage: { children: 11, nannies: 4 },
  });
});

test('after the trial, signing in is a 402, and those still signed in only read', async ({
  given,
  server,
  clock,
}) => {
  const [admin, parent] = [await given.admin(), await given.parent()];
  expect(admin.center).toMatchObject({ plan: 'decouverte', trialEndsOn: '2026-12-30', hasExpired: false });
  clock.advance(15 * day - 1);
  await given.child();
  clock.advance(1);

  const refused = await logIn(given, admin);
  expect(refused).toMatchObject({ status: 402, body: { subscribeToken: expect.any(String) } });
  expect(refused.headers.get('set-cookie')).toBeNull();
  expect((await logIn(given, parent)).body).toEqual({
    code: 'subscription_required',
    error: expect.stringContaining('Prévenez la direction'),
  });
  expect((await logIn(given, admin, 'a guess')).status).toBe(401);

  const token = refused.body.subscribeToken;
  expect((await given.visitor().get('/api/me', { cookie: `frimousse_session=${token}` })).status).toBe(401);
  expect((await given.visitor().post('/api/auth/reset', { token, password })).status).toBe(400);
  const checkout = { plan: 'pro', subscribeToken: token };
  expect(
    (await given.visitor().post('/api/subscriptions/create-checkout-with-token', checkout)).body.error,
  ).toBe(
    'Les abonnements payants ne sont pas encore disponibles — contactez-nous pour plus de renseignements.',
  );

  expect(await admin.read('/api/children')).toHaveLength(1);
  expect((await parent.read('/api/me')).center.hasExpired).toBe(true);
  expect((await admin.post('/api/children', child)).status).toBe(402);
  expect((await parent.post('/api/children', child)).status).toBe(403);
  expect((await parent.put('/api/user/me', { name: 'Anaïs' })).status).toBe(402);

  const exchange = { services: server.services, address: '2001:db8::1' };
  const centerOf = ({ email }, secret = password) =>
    asAdminByPassword(exchange, { email, password: secret }, async ({ center }) => center.id);
  expect(await centerOf(admin)).toBe(admin.centerId);
  await expect(centerOf(parent)).rejects.toThrow('forbidden');
  await expect(centerOf(admin, 'a guess')).rejects.toThrow('wrong_credentials');

  await succeeded(parent.put('/api/user/language', { language: 'en' }));
  await succeeded(
    parent.put('/api/user/password', { oldPassword: password, newPassword: 'another password' }),
  );
  await succeeded(parent.delete('/api/user'));
  await succeeded(admin.post('/api/auth/logout'));
  server.set({ SUBSCRIPTIONS: 'off' });
  expect((await logIn(given, admin)).status).toBe(200);
});

test('a super-admin needs no subscription, finds a centre, extends its trial and sets its plan', async ({
  given,
  server,
  clock,
}) => {
  const [director, email] = [await given.admin(), uniqueEmail('operator')];
  const link = new URL(await makeSuperAdmin(server.services, email));
  await given.visitor().post('/api/auth/reset', { token: link.searchParams.get('token'), password });
  clock.set('2027-01-05T10:00+01:00');
  const operator = await given.signIn(email);
  expect((await operator.post('/api/subscriptions/create-checkout', { plan: 'pro' })).body.error).toBe(
    "Compte administrateur — l'abonnement n'est pas requis.",
  );

  expect(await operator.read(`/api/admin/centers?q=LUCIOLES+${director.email}&page=9`)).toMatchObject({
    total: 1,
    page: 1,
    items: [
      { id: director.centerId, hasExpired: true, admins: [{ name: director.name, email: director.email }] },
    ],
  });

  const change = (changes, id = director.centerId) => operator.put(`/api/admin/centers/${id}`, changes);
  expect((await change({ trialEndsOn: '2027-02-30' })).body.fields).toHaveProperty('trialEndsOn');
  expect((await change({ plan: 'pro' }, director.id)).status).toBe(404);
  expect((await change({})).body.hasExpired).toBe(true);
  expect((await change({ trialEndsOn: '2027-01-06' })).body).toMatchObject({ trialEndsOn: '2027-01-06' });
  clock.set('2027-01-06T23:59:59+01:00');
  expect((await logIn(given, director)).status).toBe(200);
  clock.set('2027-01-07T00:00+01:00');
  expect((await logIn(given, director)).status).toBe(402);
  await succeeded(change({ plan: 'essentiel' }));
  expect((await logIn(given, director)).body.center.plan).toBe('essentiel');

  await server.query(director.centerId, sql`update centers set is_demo = true`);
  expect((await operator.read(`/api/admin/centers?q=${director.email}`)).items).toEqual([]);
  expect((await operator.get(`/api/admin/centers/${director.centerId}`)).status).toBe(404);
});
