import { expect } from 'vitest';
import { sql } from 'drizzle-orm';
import { test } from '#test/support/api.ts';
import { succeeded } from '#test/support/client.ts';
import { password, uniqueEmail } from '#test/support/given.ts';
import { tokenIn } from '#test/support/mail-server.ts';
import { invitationToken, joinedAsParent, secondAdmin } from '#test/support/admins.ts';
import { codeAt } from '#test/support/second-factor.ts';

/* No centre gains power over another's people. */

const other = 'another long password';
const join = (given, token, fields) =>
  given.visitor().post('/api/auth/accept-invite', { token, password, ...fields });
const signsIn = async (given, email, secret = password) =>
  (await given.visitor().post('/api/auth/login', { email, password: secret })).status === 200;
const centersOf = async (person) => (await person.read('/api/user/centers')).length;

async function deleteCenter(admin) {
  const credentials = { email: admin.email, password };
  await succeeded(admin.post('/api/export/center', credentials));
  return admin.post('/api/centers/deletion', { ...credentials, centerName: 'Les Lucioles' });
}

async function invited(given, email, fields) {
  const admin = await given.admin();
  const record = await succeeded(admin.post('/api/parent', { name: 'Nadia Perrin', email, ...fields }));
  return { admin, record, link: () => invitationToken(admin, record.userId) };
}

test.for([{}, { password: other }])(
  'inviting an address looks the same whether or not it has a login: %o',
  async (fields, { given, server }) => {
    const seen = [];
    for (const email of [(await given.anotherCenter().admin()).email, uniqueEmail()]) {
      const { admin, record } = await invited(given.anotherCenter(), email, fields);
      await server.finishJobs();
      const answers = [
        record,
        await admin.read('/api/users'),
        await admin.read(`/api/users/${record.userId}/invitation`),
        await admin.read('/api/admin/emaillogs'),
        (await admin.post(`/api/users/${record.userId}/invitation`, {})).status,
      ];
      seen.push(JSON.stringify(answers).replace(/[\w.]+@example\.org|[\da-f-]{36}/g, ''));
    }
    expect(seen[0]).toEqual(seen[1]);
  },
);

test('joining takes the invitation and the login’s own password, and no link or admin sets that password', async ({
  given,
  mailTo,
}) => {
  const owner = await given.anotherCenter().admin();
  const { link } = await invited(given, owner.email);
  const token = await link();
  expect(await centersOf(await given.signIn(owner.email))).toBe(1);

  expect((await join(given, token, { password: other })).body.code).toBe('usual_password_needed');
  await succeeded(join(given, token, { newPassword: other }));
  await invited(given.anotherCenter(), owner.email, { password: other });

  expect([await signsIn(given, owner.email, other), await centersOf(owner)]).toEqual([false, 2]);
  await succeeded(join(given, tokenIn((await mailTo(owner.email)).at(-1).text)));
  expect(await centersOf(owner)).toBe(3);
});

test('a password that an admin chose is replaced before the login joins a second centre', async ({
  given,
}) => {
  const parent = await given.anotherCenter().parent();
  const token = await (await invited(given, parent.email)).link();

  for (const fields of [{}, { newPassword: password }])
    expect((await join(given, token, fields)).body.code).toBe('password_must_change');
  await succeeded(join(given, token, { newPassword: other }));

  expect([await signsIn(given, parent.email), (await parent.get('/api/user/me')).status]).toEqual([
    false,
    401,
  ]);
  expect(await centersOf(await given.signIn(parent.email, other))).toBe(2);
});

test('a given password that was changed under Settings counts only on the device that changed it', async ({
  given,
}) => {
  const first = given.anotherCenter();
  const { email } = await secondAdmin(first);
  const [admin, third] = [await first.signIn(email), 'a third long password'];
  await succeeded(admin.put('/api/user/password', { oldPassword: password, newPassword: other }));
  const owner = await first.signIn(email, other);
  const token = await (await invited(given, email)).link();

  expect((await join(given, token, { password: other })).body.code).toBe('password_must_change');
  expect((await owner.post('/api/centers', { name: 'Les Merles' })).body.code).toBe('password_must_change');

  await succeeded(owner.put('/api/user/password', { oldPassword: other, newPassword: third }));
  await succeeded(owner.post('/api/centers', { name: 'Les Merles' }));
  await succeeded(owner.post('/api/auth/accept-invite', { token, password: third }));
  expect([await centersOf(owner), (await admin.get('/api/user/me')).status]).toEqual([3, 401]);
});

test('a replacement through a copied link does not hold for a third centre', async ({ given }) => {
  const { email } = await given.anotherCenter().parent();
  await succeeded(
    join(given, await (await invited(given.anotherCenter(), email)).link(), { newPassword: other }),
  );

  const token = await (await invited(given, email)).link();
  expect((await join(given, token, { password: other })).body.code).toBe('password_must_change');
});

test('a password that was set through a copied link may be the admin’s, and proves no address', async ({
  given,
  mailTo,
}) => {
  const email = uniqueEmail();
  await succeeded(join(given, await (await invited(given.anotherCenter(), email)).link()));
  const admins = await given.signIn(email);
  await invited(given, email);
  const token = tokenIn((await mailTo(email)).at(-1).text);

  expect((await join(given, token)).body.code).toBe('password_must_change');
  await succeeded(join(given, token, { newPassword: other }));
  expect((await admins.get('/api/user/me')).status).toBe(401);
});

test('a new password ends the reset link of a centre that has only invited the address', async ({
  given,
  mailTo,
}) => {
  const owner = await given.anotherCenter().admin();
  await invited(given, owner.email);
  await succeeded(given.visitor().post('/api/auth/forgot', { email: owner.email }));
  const tokens = (await mailTo(owner.email)).slice(-2).map(({ text }) => tokenIn(text));

  await succeeded(owner.put('/api/user/password', { oldPassword: password, newPassword: other }));

  for (const token of tokens)
    expect((await given.visitor().post('/api/auth/reset', { token, password })).body.code).toBe(
      'link_invalid',
    );
});

test('an admin changes nothing of a login that is elsewhere too, but can end its membership', async ({
  given,
}) => {
  const owner = await given.anotherCenter().admin();
  const [parent, admin] = [await joinedAsParent(given, owner), await given.admin()];

  for (const change of [{ newPassword: other }, { email: uniqueEmail() }])
    expect((await admin.put(`/api/parent/${parent.id}`, change)).body.code).toBe('owner_only');
  expect((await parent.put(`/api/parent/${parent.id}`, { newPassword: other })).body.code).toBe(
    'password_needed',
  );
  await succeeded(admin.delete(`/api/users/${parent.userId}/access`));

  expect([
    (await parent.get('/api/user/me')).status,
    await centersOf(owner),
    await signsIn(given, owner.email),
  ]).toEqual([401, 1, true]);
});

test('a reset by mail takes an address back from whoever registered it or was given it', async ({
  given,
  mailTo,
}) => {
  const squatted = given.anotherCenter();
  const [squatter, ridden] = [await squatted.admin(), await given.nanny()];
  await succeeded(squatter.post('/api/nannies', { name: squatter.name, userId: squatter.id }));
  for (const holder of [squatter, ridden]) {
    const { url } = await succeeded(holder.post('/api/calendar-link', {}));
    const { secret } = await succeeded(holder.post('/api/user/second-factor/setup', { password }));
    const factor = await holder.post('/api/user/second-factor', {
      code: codeAt(secret, new Date('2026-12-15T09:00Z')),
    });
    expect(factor.body.code).toBe('wrong_code');

    await succeeded(given.visitor().post('/api/auth/forgot', { email: holder.email }));
    const token = tokenIn((await mailTo(holder.email)).at(-1).text);
    await succeeded(given.visitor().post('/api/auth/reset', { token, password: other }));

    expect([
      (await holder.get('/api/user/me')).status,
      (await given.visitor().get(new URL(url).pathname)).status,
      await signsIn(given, holder.email),
      await signsIn(given, holder.email, other),
    ]).toEqual([401, 404, false, true]);
  }
  expect(
    (await (await given.admin()).put(`/api/nannies/${ridden.id}`, { newPassword: password })).body.code,
  ).toBe('owner_only');
});

test.for([
  ['archiving', ({ admin, parent }) => admin.delete(`/api/parent/${parent.id}`)],
  [
    'erasing',
    async ({ admin, parent }) => {
      await succeeded(admin.delete(`/api/parent/${parent.id}`));
      return admin.post(`/api/erasures/${parent.id}`, {});
    },
  ],
  ['deleting the account', ({ parent }) => parent.delete('/api/user')],
  ['deleting the centre', ({ admin }) => deleteCenter(admin)],
])('%s in one centre leaves the others whole', async ([, act], { given, server }) => {
  const owner = await given.anotherCenter().admin();
  const parent = await joinedAsParent(given, owner);

  await succeeded(act({ parent, admin: await given.admin() }));
  await server.finishJobs();

  expect(await owner.read('/api/user/me')).toMatchObject({
    name: owner.name,
    email: owner.email,
    isAdmin: true,
  });
  expect(await centersOf(await given.signIn(owner.email))).toBe(1);
});

test('a login goes with its last account', async ({ given, server }) => {
  const [parent, admin] = [await given.parent(), await given.admin()];

  await succeeded(parent.delete('/api/user'));
  await succeeded(deleteCenter(admin));
  await server.finishJobs();

  expect(
    await server.query(
      admin.centerId,
      sql`select email from logins where email in ${[parent.email, admin.email]}`,
    ),
  ).toEqual([]);
});
