import { sql } from 'drizzle-orm';
import { expect, test } from '#test/support/api.ts';
import { succeeded } from '#test/support/client.ts';
import { password, uniqueEmail } from '#test/support/given.ts';

const paths = ['/api/nannies', '/api/parent'];

test('roles add up on one account, and each is held once', async ({ given }) => {
  const admin = await given.admin();
  const role = { name: admin.name, userId: admin.id };
  const nanny = await succeeded(admin.post('/api/nannies', role));
  const parent = await succeeded(admin.post('/api/parent', role));

  expect([nanny.email, parent.email]).toEqual([admin.email, admin.email]);
  expect(await admin.read('/api/user/me')).toMatchObject({
    role: 'admin',
    nannyId: nanny.id,
    parentId: parent.id,
  });
  for (const path of paths) expect((await admin.post(path, role)).body.code).toBe('role_already_held');
});

test('a nanny who is also a parent sees the children of both roles', async ({ given }) => {
  const [admin, nanny] = [await given.admin(), await given.nanny()];
  const parent = await succeeded(admin.post('/api/parent', { name: nanny.name, userId: nanny.userId }));
  await given.child({ name: 'Confié', nannyIds: [nanny.id] });
  await given.child({ name: 'Le sien', parentId: parent.id });
  await given.child({ name: 'Un autre' });

  expect((await nanny.read('/api/children')).map(({ name }) => name)).toEqual(['Confié', 'Le sien']);
});

test.for(paths)(
  '%s never attaches an account by its address, nor one of another centre',
  async (path, { given }) => {
    const [admin, stranger] = [await given.admin(), await given.anotherCenter().admin()];
    const { id } = await succeeded(admin.post(path, { name: 'Inès Morel', email: uniqueEmail() }));

    const disguised = { name: 'Autre Nom', email: ` ${admin.email.toUpperCase()} ` };
    const taken = { status: 409, body: { code: 'email_taken', fields: { email: expect.any(String) } } };
    expect(await admin.post(path, disguised)).toMatchObject(taken);
    expect(await admin.put(`${path}/${id}`, disguised)).toMatchObject(taken);
    expect((await admin.post(path, { name: 'Autre Nom', email: stranger.email })).body.signIn).toBe(
      'invited',
    );
    expect((await admin.post(path, { name: 'Intrus', userId: stranger.id })).status).toBe(404);
    expect((await admin.read(`${path}/${id}`)).name).toBe('Inès Morel');
  },
);

test.for(paths)(
  '%s lets an admin change anyone’s credentials but another admin’s',
  async (path, { given, server }) => {
    const admin = await given.admin();
    const person = await succeeded(admin.post(path, { name: 'Inès Morel', email: uniqueEmail(), password }));
    const change = (changes) => admin.put(`${path}/${person.id}`, changes);

    const email = uniqueEmail();
    await succeeded(change({ email, newPassword: 'set by the director' }));
    const device = await given.signIn(email, 'set by the director');
    expect((await change({ email: '' })).body.code).toBe('email_needed');

    await server.query(admin.centerId, sql`update accounts set is_admin = true where id = ${person.userId}`);
    expect((await change({ email: uniqueEmail() })).body.code).toBe('another_admin');
    expect((await change({ newPassword: 'taken over at last' })).body.code).toBe('another_admin');
    expect((await change({ email, city: 'Aubagne' })).body.city).toBe('Aubagne');
    expect(
      (
        await device.put(`${path}/${person.id}`, {
          email: uniqueEmail(),
          currentPassword: 'set by the director',
        })
      ).status,
    ).toBe(200);
  },
);
