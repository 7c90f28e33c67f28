import { expect } from 'vitest';
import { test } from '#test/support/api.ts';
import { succeeded } from '#test/support/client.ts';
import { identity } from '#test/support/given.ts';
import { joinedAsParent } from '#test/support/admins.ts';
import { importRows, psuFamily } from '#test/support/takeover.ts';

const named = (id) => ({ 'frimousse-center': id });
const namesIn = async (person, headers) =>
  (await succeeded(person.get('/api/children', headers))).map(({ name }) => name);

async function twoCenters(given, fields) {
  const admin = await given.admin();
  const other = await succeeded(admin.post('/api/centers', { name: 'Les Moineaux', ...fields }));
  await succeeded(admin.post(`/api/user/centers/${other.id}/enter`));
  return { admin, first: admin.centerId, second: other.id };
}

test('each request works in the centre that it names, and else in the cookie’s', async ({ given }) => {
  await given.child();
  const { admin, first, second } = await twoCenters(given);
  expect(await admin.read('/api/user/centers')).toEqual([
    { id: first, name: 'Les Lucioles' },
    { id: second, name: 'Les Moineaux' },
  ]);

  await succeeded(
    admin.post('/api/children', { name: 'Noé', sexe: 'masculin', birthDate: '2025-01-01' }, named(first)),
  );

  expect([await namesIn(admin), await namesIn(admin, named(first))]).toEqual([[], ['Noé', 'Zoé Lefèvre']]);
  const stranger = (await given.anotherCenter().admin()).centerId;
  for (const id of [stranger, 'nonsense'])
    expect((await admin.get('/api/children', named(id))).status).toBe(401);
  expect((await admin.post(`/api/user/centers/${stranger}/enter`)).status).toBe(404);

  const cookie = admin.cookie;
  await succeeded(admin.post('/api/auth/logout'));
  for (const id of [first, second])
    expect((await admin.get('/api/user/me', { ...named(id), cookie })).status).toBe(401);
});

test('a centre is opened once, with or without the first one’s settings, where registration is closed too', async ({
  serverWith,
}) => {
  const { given } = await serverWith({ REGISTRATION: 'closed' });
  await given.settings({ ...identity, invoiceDueDays: 21, dailyRate: 38 });
  const { admin, first } = await twoCenters(given, { copiesSettings: true });

  expect(await admin.read('/api/centers/settings')).toMatchObject({
    invoiceDueDays: 21,
    dailyRate: 38,
    siret: null,
  });
  expect((await admin.post('/api/centers', { name: 'les moineaux' }, named(first))).body.code).toBe(
    'center_name_taken',
  );
  const bare = await succeeded(admin.post('/api/centers', { name: 'Les Mésanges' }));
  await succeeded(admin.post(`/api/user/centers/${bare.id}/enter`));
  expect((await admin.read('/api/centers/settings')).invoiceDueDays).not.toBe(21);
});

test('the overview has the centres that one runs, and none where one is a parent', async ({ given }) => {
  await psuFamily(given);
  const { admin } = await twoCenters(given);
  await joinedAsParent(given.anotherCenter(), admin);

  const overview = await admin.read('/api/user/overview');

  expect(overview.map(({ name, money }) => [name, money.thisMonth > 0])).toEqual([
    ['Les Lucioles', true],
    ['Les Moineaux', false],
  ]);
});

test('a notification is counted under its centre, and its mail opens that centre', async ({
  given,
  mailTo,
}) => {
  const elsewhere = await given.anotherCenter().admin();
  const parent = await joinedAsParent(given, elsewhere);
  await given.plan(await given.child({ parentId: parent.id }), await given.nanny(), ['2026-11-02']);
  await given.settings(identity);
  await succeeded((await given.admin()).post('/api/payment-history/2026/11/close'));

  expect((await mailTo(parent.email)).at(-1).text).toContain(`center=${parent.centerId}`);
  const counts = await elsewhere.read('/api/user/centers?unread=true');
  expect(counts.filter(({ unread }) => unread > 0).map(({ id }) => id)).toEqual([parent.centerId]);
});

test('an expired centre keeps nobody out of another', async ({ serverWith }) => {
  const { given, clock } = await serverWith({ SUBSCRIPTIONS: 'on' });
  const admin = await given.admin();
  clock.advance(10 * 86_400_000);
  const later = await joinedAsParent(given.anotherCenter(), admin);
  await succeeded(later.post(`/api/user/centers/${admin.centerId}/enter`));
  clock.advance(10 * 86_400_000);

  expect((await (await given.signIn(admin.email)).read('/api/user/me')).centerId).toBe(later.centerId);
});

test('an import may name a parent who signs in elsewhere', async ({ given }) => {
  const { email } = await given.anotherCenter().parent();
  const admin = await given.admin();

  await importRows(admin, [
    { Enfant: 'Léa Roux', 'Né(e) le': '14/03/2025', Parent: 'Hélène Roux', 'Mail parent': email },
  ]);

  expect((await admin.read('/api/users')).find((user) => user.email === email).signIn).toBe('invited');
});
