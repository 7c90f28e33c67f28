import { succeeded } from '#test/support/client.ts';
import { formWith } from '#test/support/files.ts';
import { expect } from 'vitest';
import { test } from '#test/support/api.ts';
import { addRequest, schoolYear } from '#test/support/admissions.ts';

const offer = (admin, offers, more) =>
  admin.post('/api/admissions/offers', { offers: [offers].flat().map(({ id }) => ({ id })), ...more });
const camille = { name: 'Camille Fabre', email: 'camille.fabre@example.org' };

test('an offer counts on today’s children, and those who hold an offer, staying on', async ({ given }) => {
  const admin = await given.admin();
  await given.settings({ places: 1 });
  const spring = await addRequest(admin, {
    childName: 'Hugo Joly',
    birthDate: '2026-02-01',
    from: '2027-02-01',
    until: '2027-08-31',
  });
  const autumn = await addRequest(admin, {});
  await succeeded(offer(admin, spring));
  expect(
    (await succeeded(admin.post('/api/admissions/proposal', { ...schoolYear, assumesRenewals: true })))
      .applicationIds,
  ).toEqual([]);
  expect((await offer(admin, autumn)).body.code).toBe('no_room');
  await succeeded(offer(admin, autumn, { assumesRenewals: false }));
});

test('an offer is not undone by a stale screen, nor left behind by an edit, nor made to one twin', async ({
  given,
}) => {
  const admin = await given.admin();
  const iris = await addRequest(admin, { comesTogether: true });
  const twin = await addRequest(admin, { childName: 'Léo Fabre', siblingOf: iris.id });
  const path = `/api/applications/${iris.id}`;
  expect((await offer(admin, iris)).body.code).toBe('sibling_left_out');
  await succeeded(offer(admin, [iris, twin]));
  expect((await admin.put(`${path}/status`, { status: 'waiting', was: { status: 'received' } })).status).toBe(
    409,
  );
  expect((await admin.put(path, { from: '2027-11-01' })).body.code).toBe('offer_stands');
  expect(await succeeded(admin.put(path, { notes: 'Rappelée' }))).toMatchObject({ status: 'offered' });
});

test('two requests of one new family are offered together, and the second waits to be linked', async ({
  given,
}) => {
  const admin = await given.admin();
  const guardians = [{ name: camille.name, phone: '06 39 98 00 11' }];
  const requests = [
    await addRequest(admin, { guardians }),
    await addRequest(admin, { childName: 'Léo Fabre', guardians }),
  ];
  await succeeded(offer(admin, requests));
  await succeeded(admin.post(`/api/applications/${requests[0].id}/accept`));
  expect((await admin.post(`/api/applications/${requests[1].id}/accept`)).body.code).toBe(
    'link_family_first',
  );
});

test('erasing a parent leaves the request to the other', async ({ given }) => {
  const admin = await given.admin();
  const parent = await given.parent();
  const { id } = await addRequest(admin, {
    address: '3 rue des Lilas',
    guardians: [{ name: parent.name, email: parent.email }, camille],
  });
  await succeeded(admin.delete(`/api/parent/${parent.id}`));
  await succeeded(admin.post(`/api/erasures/${parent.id}`));
  expect(await admin.read(`/api/applications/${id}`)).toMatchObject({ address: null, guardians: [camille] });
});

test('an import keeps unnamed twins and namesakes, and says which lines it skips', async ({ given }) => {
  const admin = await given.admin();
  const lines = ['Camille Fabre', 'Camille Fabre', 'Jo Fabre'].map(
    (parent) => `Bébé Fabre;13/03/2027;13/09/2027;8h-18h;${parent};02/11/2026`,
  );
  const file = Buffer.from(
    ["Enfant;Naissance;Date d'entrée;Lundi;Parent 1;Date demande", ...lines].join('\n'),
  );
  const send = () =>
    succeeded(admin.post('/api/applications/import', formWith('file', file, { name: 'demandes.csv' })));
  expect(await send()).toMatchObject({ added: 3, known: 0 });
  expect((await send()).warnings.filter(({ code }) => code === 'already_listed')).toHaveLength(3);
  expect((await admin.read('/api/applications')).map(({ requestedOn }) => requestedOn)).toEqual(
    lines.map(() => '2026-11-02'),
  );
});

test('two offers at once give the last place once, and two acceptances make one child', async ({ given }) => {
  const admin = await given.admin();
  await given.settings({ places: 1 });
  const requests = [await addRequest(admin, {}), await addRequest(admin, { childName: 'Hugo Joly' })];
  const statuses = (await Promise.all(requests.map((request) => offer(admin, request)))).map(
    ({ status }) => status,
  );
  expect(statuses.toSorted()).toEqual([204, 409]);
  const accept = () =>
    succeeded(admin.post(`/api/applications/${requests[statuses.indexOf(204)].id}/accept`));
  await Promise.all([accept(), accept()]);
  expect([(await admin.read('/api/children')).length, (await admin.read('/api/contracts')).length]).toEqual([
    1, 1,
  ]);
});
