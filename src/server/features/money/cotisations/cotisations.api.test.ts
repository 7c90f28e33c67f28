import { expect, test } from '#test/support/api.ts';
import { succeeded } from '#test/support/client.ts';
import { textOfPdf } from '#test/support/pdf.ts';

test('each sees the history and the receipts of their own cotisations', async ({ given, clock }) => {
  const admin = await given.admin();
  const nanny = await given.nanny();
  const parent = await given.parent();
  const stepParent = await given.parent();
  const child = await given.child({
    name: 'Zoé Nguyễn',
    nannyIds: [nanny.id],
    guardians: [{ parentId: parent.id }, { parentId: stepParent.id, authority: false }],
    payCotisation: true,
  });
  clock.set('2027-01-04T10:00:00+01:00');
  await succeeded(admin.put(`/api/nannies/${nanny.id}/cotisation`, { amount: 12.5 }));

  const namesFor = async (person, year) =>
    (await person.read(`/api/cotisations?year=${year}`)).map(({ member }) => member.name);
  expect(await namesFor(admin, 2027)).toEqual([nanny.name, child.name]);
  expect(await namesFor(admin, 2026)).toEqual([child.name]);
  expect(await namesFor(admin, 2028)).toEqual([]);
  expect(await namesFor(stepParent, 2027)).toEqual([]);

  const [hers, ...others] = await nanny.read('/api/cotisations');
  const [theirs] = await parent.read('/api/cotisations');
  expect([hers, others]).toMatchObject([
    { kind: 'nanny', amount: 12.5, paidOn: '2027-01-04', validUntil: '2027-02-04' },
    [],
  ]);
  const receipt = (person, { id }) => person.get(`/api/cotisations/${id}/receipt`);
  expect(await textOfPdf((await receipt(nanny, hers)).bytes)).toContain(
    'versée par Hélène Roux. Montant reçu 12,50 €',
  );
  expect(await textOfPdf((await receipt(parent, theirs)).bytes)).toContain(
    'Zoé Nguyễn. Montant reçu 15,00 € Date du règlement 15 décembre 2026 Valable jusqu’au 15 décembre 2027',
  );
  expect([(await receipt(parent, hers)).status, (await receipt(stepParent, theirs)).status]).toEqual([
    404, 404,
  ]);
});

test('a voided cotisation counts nowhere, and the next one moves back', async ({ given }) => {
  const admin = await given.admin();
  const parent = await given.parent();
  const { id } = await given.child({ parentId: parent.id });
  for (const amount of [20, 22.5]) await admin.put(`/api/children/${id}`, { payCotisation: true, amount });
  const slip = (await admin.read('/api/cotisations')).find(({ amount }) => amount === 20);
  for (let tries = 0; tries < 2; tries++)
    expect((await admin.delete(`/api/cotisations/${slip.id}`)).status).toBe(204);

  expect(await parent.read('/api/cotisations')).toMatchObject([{ amount: 22.5, validUntil: '2027-12-15' }]);
  expect((await admin.read(`/api/children/${id}`)).cotisationPaidUntil).toBe('2027-12-15');
  expect((await admin.read(`/api/parent/${parent.id}`)).children).toMatchObject([{ cotisationAmount: 22.5 }]);
  expect((await admin.get(`/api/cotisations/${slip.id}/receipt`)).status).toBe(404);
});
