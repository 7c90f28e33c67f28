import { describe } from 'vitest';
import { day, hour, minute } from '#server/platform/clock.ts';
import { invitedAdmin, secondAdmin } from '#test/support/admins.ts';
import { expect, runSchedule, test } from '#test/support/api.ts';
import { succeeded } from '#test/support/client.ts';
import { password, uniqueEmail } from '#test/support/given.ts';

const statusOfMe = async (device) => (await device.get('/api/user/me')).status;
const register = (given, email) =>
  given.visitor().post('/api/auth/register', { name: 'Elsewhere', email, password });

describe('profile', () => {
  test('an admin changes what they send, and nothing else', async ({ given }) => {
    const admin = await given.admin();
    await succeeded(admin.put('/api/user/me', { phone: '06 39 98 00 01', city: 'Aubagne', lat: 43.29 }));
    const email = uniqueEmail();
    const { body } = await admin.put('/api/user/me', {
      email: ` ${email.toUpperCase()}`,
      currentPassword: password,
      city: '',
      isSuperAdmin: true,
    });

    expect(body).toMatchObject({
      name: admin.name,
      email,
      phone: '06 39 98 00 01',
      city: null,
      lat: 43.29,
      role: 'admin',
    });
    expect(await statusOfMe(await given.signIn(email))).toBe(200);
  });

  test('both records of a nanny who is also a parent follow', async ({ given }) => {
    const [admin, nanny] = [await given.admin(), await given.nanny()];
    const parent = await succeeded(admin.post('/api/parent', { name: nanny.name, userId: nanny.userId }));
    const shared = { name: 'Hélène Le Gall', email: uniqueEmail(), city: 'Cassis', birthDate: '1990-05-04' };
    const phone = '06 39 98 00 02';

    expect(
      (await nanny.put('/api/user/me', { ...shared, phone, currentPassword: password })).body,
    ).toMatchObject({ ...shared, phone });
    expect(await admin.read(`/api/parent/${parent.id}`)).toMatchObject({
      ...shared,
      phone,
      lastName: 'Le Gall',
    });
    expect(await admin.read(`/api/nannies/${nanny.id}`)).toMatchObject({ ...shared, contact: phone });
  });

  test('the e-mail preference changes alone', async ({ given }) => {
    const parent = await given.parent({ firstName: 'Marie Claire', lastName: 'Petit', city: 'Aubagne' });
    const before = await parent.read('/api/user/me');
    await succeeded(parent.put('/api/user/me', { notifyByEmail: false }));

    expect(await parent.read('/api/user/me')).toEqual({ ...before, notifyByEmail: false });
    expect((await parent.read(`/api/parent/${parent.id}`)).firstName).toBe('Marie Claire');
  });

  test('an address taken in any centre is refused, and nothing changes', async ({ given }) => {
    const [parent, stranger] = [await given.parent(), await given.anotherCenter().admin()];
    const { status, body } = await parent.put('/api/user/me', {
      name: 'New Name',
      email: stranger.email,
      currentPassword: password,
    });

    expect([status, Object.keys(body.fields)]).toEqual([409, ['email']]);
    expect(await parent.read('/api/user/me')).toMatchObject({ name: parent.name, email: parent.email });
  });
});

describe('password', () => {
  const newPassword = 'a brand new secret';
  const change = (person, oldPassword) => person.put('/api/user/password', { oldPassword, newPassword });

  test('a change keeps this sign-in and ends the others', async ({ given }) => {
    const nanny = await given.nanny();
    const tablet = await given.signIn(nanny.email);
    await succeeded(change(nanny, password));

    expect([await statusOfMe(nanny), await statusOfMe(tablet)]).toEqual([200, 401]);
    await expect(given.signIn(nanny.email)).rejects.toThrow('401');
    expect(await statusOfMe(await given.signIn(nanny.email, newPassword))).toBe(200);
  });

  test('a wrong old password is refused on its field, ten times, then for a quarter of an hour', async ({
    given,
    clock,
  }) => {
    const admin = await given.admin();
    for (let guess = 0; guess < 10; guess++) {
      const { status, body } = await change(admin, 'a guess');
      expect([status, body.fields]).toEqual([400, { oldPassword: 'Le mot de passe actuel est incorrect.' }]);
    }
    const { status, headers } = await change(admin, password);
    expect([status, headers.get('retry-after')]).toEqual([429, '900']);

    clock.advance(15 * minute);
    expect((await change(admin, password)).status).toBe(200);
  });

  test('a short new password is refused', async ({ given }) => {
    const admin = await given.admin();
    const { status, body } = await admin.put('/api/user/password', {
      oldPassword: password,
      newPassword: 'short',
    });
    expect([status, Object.keys(body.fields)]).toEqual([400, ['newPassword']]);
  });
});

describe('devices', () => {
  test('are named, this one first, and can be ended one by one or together', async ({ given, clock }) => {
    const admin = await given.admin();
    const tablet = await given.signIn(admin.email);
    clock.advance(minute);
    const phone = given.visitor();
    const iPhone = { 'user-agent': 'Mozilla/5.0 (iPhone) Version/17.5 Mobile/15E148 Safari/604.1' };
    await succeeded(phone.post('/api/auth/login', { email: admin.email, password }, iPhone));

    const devices = await admin.read('/api/user/sessions');
    expect(devices).toMatchObject([
      { isCurrent: true },
      { isCurrent: false, browser: 'Safari', system: 'iPhone', kind: 'phone' },
      { isCurrent: false },
    ]);
    await succeeded(admin.delete(`/api/user/sessions/${devices[1].id}`));
    expect([await statusOfMe(phone), await statusOfMe(tablet)]).toEqual([401, 200]);
    await succeeded(admin.delete('/api/user/sessions'));
    expect([await statusOfMe(tablet), await statusOfMe(admin)]).toEqual([401, 200]);
  });

  test('one that has expired is not listed', async ({ given, clock }) => {
    const admin = await given.admin();
    clock.advance(30 * day + hour);
    expect(await (await given.signIn(admin.email)).read('/api/user/sessions')).toHaveLength(1);
  });
});

describe('deleting one’s account', () => {
  test('the sign-in goes, and the centre keeps the record, its e-mail address and the invoices', async ({
    given,
  }) => {
    const [admin, nanny, parent] = [await given.admin(), await given.nanny(), await given.parent()];
    await given.plan(await given.child({ parentId: parent.id }), nanny, ['2026-11-02']);
    await succeeded(admin.post('/api/payment-history/2026/11/close'));
    const email = uniqueEmail();
    await succeeded(parent.put('/api/user/me', { email, currentPassword: password }));
    const tablet = await given.signIn(email);

    expect((await parent.delete('/api/user')).status).toBe(204);
    await succeeded(nanny.delete('/api/user'));

    expect([parent.cookie, await statusOfMe(tablet)]).toEqual(['frimousse_session=', 401]);
    expect(await admin.read(`/api/parent/${parent.id}`)).toMatchObject({
      email,
      signIn: 'none',
      userId: null,
    });
    expect(await admin.read(`/api/nannies/${nanny.id}`)).toMatchObject({
      email: nanny.email,
      signIn: 'none',
    });
    expect(await admin.read('/api/payment-history/2026/11')).toMatchObject([
      { invoiceNumber: 'F-2026-0001' },
    ]);
    expect((await register(given, email)).status).toBe(201);
  });

  test('the last admin must wait until another can sign in', async ({ given }) => {
    const admin = await given.admin();
    const { token } = await invitedAdmin(admin);
    expect(await admin.delete('/api/user')).toMatchObject({ status: 409, body: { code: 'last_admin' } });

    await succeeded(given.visitor().post('/api/auth/accept-invite', { token, password }));
    expect((await admin.delete('/api/user')).status).toBe(204);
  });

  test('of two admins who leave at once, one stays', async ({ given }) => {
    const both = [await given.admin(), await secondAdmin(given)];
    const answers = await Promise.all(both.map((admin) => admin.delete('/api/user')));
    expect(answers.map(({ status }) => status).toSorted((a, b) => a - b)).toEqual([204, 409]);
  });

  test('an address is free at once if the centre that archived it had given it its password', async ({
    given,
  }) => {
    const [admin, parent] = [await given.admin(), await given.parent()];
    await succeeded(admin.delete(`/api/parent/${parent.id}`));
    expect((await register(given, parent.email)).status).toBe(201);
  });

  test('an archived person’s address is free after thirty days', async ({ given, server, clock }) => {
    const [admin, parent, nanny] = [await given.admin(), await given.parent(), await given.nanny()];
    await succeeded(
      parent.put('/api/user/password', { oldPassword: password, newPassword: 'one of her own' }),
    );
    await succeeded(admin.delete(`/api/parent/${parent.id}`));
    clock.advance(29 * day);
    await runSchedule(server, 'profile.free_addresses');
    expect((await register(given, parent.email)).status).toBe(409);

    clock.advance(day);
    await runSchedule(server, 'profile.free_addresses');
    expect((await register(given, parent.email)).status).toBe(201);
    const users = await (await given.signIn(admin.email)).read('/api/users');
    expect(users.map(({ email }) => email)).toEqual([admin.email, nanny.email]);
  });
});

test('a visitor of the demo cannot spoil its accounts for the next one', async ({ given, server }) => {
  server.set({ DEMO: 'on' });
  const [visitor, another] = [given.visitor(), given.visitor()];
  const me = await succeeded(visitor.post('/api/demo/enter', { role: 'director' }));
  await succeeded(another.post('/api/demo/enter', { role: 'director' }));
  const nanny = (await visitor.read('/api/users')).find(({ isAdmin }) => !isAdmin);

  const refused = [
    await visitor.put('/api/user/me', { email: uniqueEmail() }),
    await visitor.put('/api/user/password', { oldPassword: password, newPassword: password }),
    await visitor.delete('/api/user'),
    await visitor.delete('/api/user/sessions'),
    await visitor.post('/api/admins', { name: 'Marc', email: uniqueEmail() }),
    await visitor.put(`/api/admins/${nanny.id}`),
    await visitor.delete(`/api/admins/${me.id}`),
  ];
  expect(refused.map(({ body }) => body.code)).toEqual(refused.map(() => 'not_in_demo'));
  expect(await visitor.read('/api/user/sessions')).toHaveLength(1);
  expect((await visitor.put('/api/user/me', { email: me.email, city: 'Cassis' })).body.city).toBe('Cassis');
});
