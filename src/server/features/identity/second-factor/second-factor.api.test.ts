import { secondAdmin } from '#test/support/admins.ts';
import { expect } from 'vitest';
import { test } from '#test/support/api.ts';
import { succeeded } from '#test/support/client.ts';
import { password } from '#test/support/given.ts';
import { tokenIn } from '#test/support/mail-server.ts';
import { treasurer } from '#test/support/admins.ts';
import { turnFactorOn } from '#test/support/second-factor.ts';
import { clearSecondFactor } from '#server/features/identity/index.ts';

const device = 'a key that this device keeps';
const signIn = (given, { email }, fields) =>
  given.visitor().post('/api/auth/login', { email, password, ...fields });
const outcomeOf = async (call) => call.then(({ status, body }) => body?.code ?? status);

test('a code or a recovery code works once, even for two sign-ins at a time', async ({
  given,
  clock,
  mailTo,
}) => {
  const admin = await given.admin();
  const elsewhere = await given.signIn(admin.email);
  const { next, recoveryCodes } = await turnFactorOn(admin, { clock, mailTo });
  expect([(await elsewhere.get('/api/user/me')).status, await outcomeOf(signIn(given, admin))]).toEqual([
    401,
    'code_needed',
  ]);

  for (const code of [next(), recoveryCodes[0].toLowerCase()]) {
    const outcomes = await Promise.all([1, 2].map(() => outcomeOf(signIn(given, admin, { code }))));
    expect(outcomes.toSorted()).toEqual([200, 'wrong_code']);
  }
  expect(await admin.read('/api/user/second-factor')).toEqual({ isOn: true, recoveryCodesLeft: 9 });
});

test('wrong codes are limited for the login, from any address', async ({ given, clock, mailTo }) => {
  const admin = await given.admin();
  const { next } = await turnFactorOn(admin, { clock, mailTo });

  for (let tries = 0; tries < 5; tries++)
    expect(await outcomeOf(signIn(given.anotherCenter(), admin, { code: 'wrong' }))).toBe('wrong_code');

  expect((await signIn(given, admin, { code: next() })).status).toBe(429);
});

test('a remembered device is asked for no code for 30 days', async ({ given, clock, mailTo }) => {
  const admin = await given.admin();
  const { next } = await turnFactorOn(admin, { clock, mailTo });
  await succeeded(signIn(given, admin, { device, code: next(), remember: true }));

  expect([
    await outcomeOf(signIn(given, admin, { device })),
    await outcomeOf(signIn(given, admin, { device: `not ${device}` })),
  ]).toEqual([200, 'code_needed']);
  clock.advance(31 * 86_400_000);
  expect(await outcomeOf(signIn(given, admin, { device }))).toBe('code_needed');
});

test('no reset, export or deletion goes round it, and the command clears it', async ({
  given,
  clock,
  mailTo,
  server,
}) => {
  const admin = await given.admin();
  const { email } = admin;
  const { next } = await turnFactorOn(admin, { clock, mailTo });
  await succeeded(given.visitor().post('/api/auth/forgot', { email }));
  await succeeded(
    given.visitor().post('/api/auth/reset', { token: tokenIn((await mailTo(email)).at(-1).text), password }),
  );

  for (const path of [
    '/api/auth/login',
    '/api/export/center',
    '/api/centers/deletion',
    '/api/photo-consent/withdrawal',
  ])
    expect(
      await outcomeOf(given.visitor().post(path, { email, password, centerName: 'Les Lucioles' })),
      path,
    ).toBe('code_needed');
  expect(await outcomeOf(given.visitor().post('/api/export/center', { email, password, code: next() }))).toBe(
    200,
  );

  await clearSecondFactor(server.services, email);
  expect(await outcomeOf(signIn(given, admin))).toBe(200);
});

test('new recovery codes end the old ones, and turning it off takes one', async ({
  given,
  clock,
  mailTo,
}) => {
  const admin = await given.admin();
  const { next, recoveryCodes: old } = await turnFactorOn(admin, { clock, mailTo });
  const { recoveryCodes } = await succeeded(
    admin.post('/api/user/second-factor/recovery-codes', { password, code: next() }),
  );
  const remove = (code) => outcomeOf(admin.post('/api/user/second-factor/removal', { password, code }));

  expect([
    await remove(old[0]),
    await remove(recoveryCodes[0]),
    await outcomeOf(signIn(given, admin)),
  ]).toEqual(['wrong_code', 204, 200]);
});

test('a centre that requires it leaves a manager who has none only the set-up, and others as they were', async ({
  given,
  clock,
  mailTo,
}) => {
  const [admin, finance, nanny] = [await secondAdmin(given), await treasurer(given), await given.nanny()];
  expect(await outcomeOf(admin.put('/api/centers/settings', { requiresSecondFactor: true }))).toBe(
    'own_factor_first',
  );
  await turnFactorOn(await given.admin(), { clock, mailTo });
  await given.settings({ requiresSecondFactor: true });
  const outcomes = () => Promise.all([admin, finance, nanny].map((it) => outcomeOf(it.get('/api/children'))));

  expect(await outcomes()).toEqual(['second_factor_required', 'second_factor_required', 200]);
  expect(await outcomeOf(admin.post('/api/export/center', { email: admin.email, password }))).toBe(
    'second_factor_required',
  );
  await turnFactorOn(finance, { clock, mailTo });
  expect(await outcomes()).toEqual(['second_factor_required', 200, 200]);
});

test('an admin is told of a new device, once, and a parent is not', async ({ given, mailTo }) => {
  const [admin, parent] = [await given.admin(), await given.parent()];
  for (const person of [admin, admin, parent]) await succeeded(signIn(given, person, { device }));

  const warnings = async ({ email }) =>
    (await mailTo(email)).filter(({ subject }) => subject.includes('Nouvelle connexion')).length;
  expect([await warnings(admin), await warnings(parent)]).toEqual([1, 0]);
});
