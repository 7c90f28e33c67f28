import { expect, test } from '#test/support/api.ts';
import { succeeded } from '#test/support/client.ts';
import { password, uniqueEmail } from '#test/support/given.ts';
import { tokenIn } from '#test/support/mail-server.ts';

const newPassword = 'a brand new secret';
const logIn = (given, email, secret) => given.visitor().post('/api/auth/login', { email, password: secret });

test('an edit leaves the rest unchanged, and no answer holds a password', async ({ given }) => {
  const admin = await given.admin();
  const profile = {
    role: 'Responsable',
    experience: 2.5,
    specializations: ['Musique'],
    birthDate: '1990-05-04',
  };
  const { id } = await given.nanny({ ...profile, contact: '06 39 98 00 01' });

  const { body, bytes } = await admin.put(`/api/nannies/${id}`, { availability: 'En_congé', contact: '' });
  expect(body).toMatchObject({ ...profile, availability: 'En_congé', contact: null, signIn: 'active' });
  expect(bytes.toString()).not.toMatch(/password|argon/i);
});

test('bad input names its field and adds no one', async ({ given }) => {
  const admin = await given.admin();
  const faults = {
    name: { name: ' ' },
    experience: { experience: -1 },
    availability: { availability: 'Ailleurs' },
    birthDate: { birthDate: '1990-02-30' },
    password: { email: uniqueEmail(), password: 'short' },
    email: { password },
  };
  for (const [field, fault] of Object.entries(faults)) {
    const { status, body } = await admin.post('/api/nannies', { name: 'Inès', ...fault });
    expect([status, Object.keys(body.fields)]).toEqual([400, [field]]);
  }
  expect(await admin.read('/api/nannies')).toEqual([]);
});

test('colleagues and parents get only the name and contact of those who share their child', async ({
  given,
}) => {
  const helene = await given.nanny();
  const ines = await given.nanny({ name: 'Inès Morel', contact: '06 39 98 00 02', address: '1 rue Privée' });
  await given.nanny({ name: 'Karim Haddad' });
  const parent = await given.parent();
  await given.child({ parentId: parent.id, nannyIds: [helene.id, ines.id] });
  const card = ({ id, name, contact, email }) => ({ id, name, contact, email });

  expect(await helene.read('/api/nannies')).toEqual([
    expect.objectContaining({ id: helene.id, totalMonthly: 0 }),
    card(ines),
  ]);
  expect(await parent.read('/api/nannies')).toEqual([card(helene), card(ines)]);
  expect((await helene.put(`/api/nannies/${ines.id}`, { newPassword })).status).toBe(404);
});

test('totalMonthly charges this month’s days with her, each at the rate of its day', async ({ given }) => {
  const admin = await given.admin();
  const [helene, ines] = [await given.nanny(), await given.nanny({ name: 'Inès Morel' })];
  const child = await given.child();
  await given.settings({ dailyRate: 4.15, dailyRateFrom: '2026-12-10' });
  await given.plan(child, helene, ['2026-11-30', '2026-12-01', '2026-12-10', '2026-12-31', '2027-01-04']);
  await given.plan(child, ines, ['2026-12-11']);

  expect((await admin.read('/api/nannies')).map(({ totalMonthly }) => totalMonthly)).toEqual([10.3, 4.15]);
});

test('a cotisation adds a month, to its end or to today, at her last amount', async ({ given, clock }) => {
  const admin = await given.admin();
  const { id } = await given.nanny();
  const pay = async (payment) =>
    Object.values(await succeeded(admin.put(`/api/nannies/${id}/cotisation`, payment)));

  expect(await pay({})).toEqual(['2027-01-15', 10]);
  expect(await pay({ amount: 12.5 })).toEqual(['2027-02-15', 12.5]);
  expect((await admin.put(`/api/nannies/${id}/cotisation`, { amount: -1 })).status).toBe(400);

  clock.set('2027-03-31T10:00:00+02:00');
  admin.cookie = (await given.signIn(admin.email)).cookie;
  expect(await pay({})).toEqual(['2027-04-30', 12.5]);
});

test('a nanny kept without an e-mail is invited once she is given one', async ({ given, mailTo }) => {
  const admin = await given.admin();
  const nanny = await succeeded(admin.post('/api/nannies', { name: 'Lucie Perrin' }));
  expect(nanny).toMatchObject({ email: null, userId: null, signIn: 'none' });

  const email = uniqueEmail('lucie');
  expect((await admin.put(`/api/nannies/${nanny.id}`, { email })).body.signIn).toBe('invited');
  const [invitation] = await mailTo(email);
  await succeeded(
    given.visitor().post('/api/auth/accept-invite', { token: tokenIn(invitation.text), password }),
  );
  expect((await logIn(given, email, password)).body).toMatchObject({ role: 'nanny', nannyId: nanny.id });
});

test('an admin’s reset signs her out everywhere, and her own change keeps the device in hand', async ({
  given,
}) => {
  const [admin, nanny] = [await given.admin(), await given.nanny()];
  const tablet = await given.signIn(nanny.email);
  const statusOf = async (device) => (await device.get('/api/user/me')).status;

  await succeeded(nanny.put(`/api/nannies/${nanny.id}`, { newPassword: 'chosen by herself' }));
  expect([await statusOf(nanny), await statusOf(tablet)]).toEqual([200, 401]);

  await succeeded(admin.put(`/api/nannies/${nanny.id}`, { newPassword }));
  expect(await statusOf(nanny)).toBe(401);
  expect((await logIn(given, nanny.email, 'chosen by herself')).status).toBe(401);
  expect((await logIn(given, nanny.email, newPassword)).status).toBe(200);
});

test('the list takes as many statements for six nannies as for one', async ({ given, server }) => {
  const admin = await given.admin();
  const count = async () => (await server.statementsOf(() => admin.read('/api/nannies'))).length;
  await admin.post('/api/nannies', { name: 'Ana' });
  const forOne = await count();
  for (const name of ['Farid', 'Éloïse', 'David', 'Zoé', 'Béa']) await admin.post('/api/nannies', { name });

  expect(await count()).toBe(forOne);
  expect(forOne).toBeLessThanOrEqual(6);
  expect((await admin.read('/api/nannies')).map(({ name }) => name).join()).toBe(
    'Ana,Béa,David,Éloïse,Farid,Zoé',
  );
});
