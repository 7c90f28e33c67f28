import { makeSuperAdmin } from '#server/features/identity/accounts/super-admin.ts';
import { day } from '#server/platform/clock.ts';
import { invitationToken, invitedAdmin, secondAdmin } from '#test/support/admins.ts';
import { expect, test } from '#test/support/api.ts';
import { succeeded } from '#test/support/client.ts';
import { password, uniqueEmail } from '#test/support/given.ts';

const accept = async (given, token) =>
  (await given.visitor().post('/api/auth/accept-invite', { token, password })).status;

test('the accounts that hold a role are listed by name, with their roles', async ({ given }) => {
  const [admin, nanny, parent] = [
    await given.admin(),
    await given.nanny({ name: 'Éloïse' }),
    await given.parent(),
  ];
  await succeeded(admin.delete(`/api/parent/${(await given.parent()).id}`));
  await invitedAdmin(admin, 'Farid');

  expect(await admin.read('/api/users')).toMatchObject([
    {
      id: parent.userId,
      email: parent.email,
      isAdmin: false,
      parentId: parent.id,
      nannyId: null,
      signIn: 'active',
    },
    { id: admin.id, isAdmin: true },
    { name: 'Éloïse', nannyId: nanny.id },
    { name: 'Farid', isAdmin: true, signIn: 'invited' },
  ]);
});

test('a new admin is invited by e-mail, and by a link until they have a password', async ({
  given,
  mailTo,
}) => {
  const admin = await given.admin();
  const { id, email, token } = await invitedAdmin(admin);
  const spare = await invitationToken(admin, id);
  expect(await mailTo(email)).toHaveLength(1);

  expect([await accept(given, token), await accept(given, spare)]).toEqual([200, 400]);
  expect((await (await given.signIn(email)).read('/api/user/me')).role).toBe('admin');
  expect((await admin.post(`/api/users/${id}/invitation`, {})).status).toBe(409);
});

test('inviting an address that has an account never attaches it', async ({ given }) => {
  const [admin, nanny] = [await given.admin(), await given.nanny()];
  expect((await admin.post('/api/admins', { name: 'Hélène', email: nanny.email })).status).toBe(409);
  expect((await nanny.read('/api/user/me')).isAdmin).toBe(false);
});

test('a nanny gains and loses the role at once, and stays a nanny', async ({ given }) => {
  const [admin, nanny] = [await given.admin(), await given.nanny()];
  await succeeded(admin.put(`/api/admins/${nanny.userId}`));
  expect((await nanny.get('/api/centers/settings')).status).toBe(200);

  await succeeded(admin.delete(`/api/admins/${nanny.userId}`));
  expect((await nanny.get('/api/centers/settings')).status).toBe(403);
  expect(await nanny.read('/api/user/me')).toMatchObject({ role: 'nanny', nannyId: nanny.id });
});

test('an archived person cannot be made an admin', async ({ given }) => {
  const [admin, parent] = [await given.admin(), await given.parent()];
  await succeeded(admin.delete(`/api/parent/${parent.id}`));
  expect((await admin.put(`/api/admins/${parent.userId}`)).status).toBe(404);
});

test('an admin with no other role is signed out, and their address is free', async ({ given }) => {
  const [admin, other] = [await given.admin(), await secondAdmin(given)];
  await succeeded(admin.delete(`/api/admins/${other.id}`));

  expect((await other.get('/api/user/me')).status).toBe(401);
  expect((await admin.post('/api/nannies', { name: other.name, email: other.email })).status).toBe(201);
});

test('the last admin who can sign in keeps the role, and an invited one can lose it', async ({ given }) => {
  const admin = await given.admin();
  const invited = await invitedAdmin(admin);
  expect(await admin.delete(`/api/admins/${admin.id}`)).toMatchObject({
    status: 409,
    body: { code: 'last_admin' },
  });

  await succeeded(admin.delete(`/api/admins/${invited.id}`));
  expect(await accept(given, invited.token)).toBe(400);
});

test('of two admins who remove each other at once, one stays', async ({ given }) => {
  const [one, other] = [await given.admin(), await secondAdmin(given)];
  const answers = await Promise.all([
    one.delete(`/api/admins/${other.id}`),
    other.delete(`/api/admins/${one.id}`),
  ]);
  const winners = [one, other].filter((_, index) => answers[index].status === 204);

  expect(winners).toHaveLength(1);
  expect(await winners[0].read('/api/users')).toMatchObject([{ id: winners[0].id, isAdmin: true }]);
});

test('a super-admin keeps the role, and has no link to copy', async ({ given, server }) => {
  const admin = await given.admin();
  const { id, email, token } = await invitedAdmin(admin);
  await makeSuperAdmin(server.services, email);

  expect(await admin.delete(`/api/admins/${id}`)).toMatchObject({
    status: 403,
    body: { code: 'super_admin' },
  });
  expect((await admin.post(`/api/users/${id}/invitation`, {})).status).toBe(409);
  expect(await accept(given, token)).toBe(400);
});

test('taking the role away does not open an admin’s password or address to the others', async ({
  given,
  clock,
}) => {
  const [admin, nanny] = [await given.admin(), await given.nanny()];
  const record = `/api/nannies/${nanny.id}`;
  const changes = [{ newPassword: 'chosen by another' }, { email: uniqueEmail() }];
  await succeeded(admin.put(`/api/admins/${nanny.userId}`));
  for (const change of changes) expect((await admin.put(record, change)).body.code).toBe('another_admin');

  await succeeded(admin.delete(`/api/admins/${nanny.userId}`));
  for (const change of changes) expect((await admin.put(record, change)).body.code).toBe('former_admin');
  expect((await nanny.put('/api/user/me', { email: uniqueEmail(), currentPassword: password })).status).toBe(
    200,
  );

  clock.advance(31 * day);
  expect((await (await given.signIn(admin.email)).put(record, changes[0])).status).toBe(200);
});

test('a link copied earlier opens no admin’s account after a promotion or a departure', async ({ given }) => {
  const [admin, leaving] = [await given.admin(), await secondAdmin(given)];
  const parent = await succeeded(admin.post('/api/parent', { name: 'Sofia Benali', email: uniqueEmail() }));
  const parentsToken = await invitationToken(leaving, parent.userId);
  const [byLeaving, byAdmin] = [await invitedAdmin(leaving), await invitedAdmin(admin)];
  await succeeded(admin.delete(`/api/admins/${leaving.id}`));
  await succeeded(admin.put(`/api/admins/${parent.userId}`));

  expect(await accept(given, parentsToken)).toBe(400);
  expect(await accept(given, byLeaving.token)).toBe(400);
  expect(await accept(given, byAdmin.token)).toBe(200);
});
