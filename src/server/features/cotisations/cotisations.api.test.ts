import { expect, test } from '#test/support/api.ts';
import { succeeded } from '#test/support/client.ts';
import { textOfPdf } from '#test/support/pdf.ts';

test('each sees the history and the receipts of their own cotisations', async ({ given, clock }) => {
  const [admin, nanny] = [await given.admin(), await given.nanny()];
  const [parent, stepParent] = [await given.parent(), await given.parent()];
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

  const [[hers, ...others], [theirs]] = [
    await nanny.read('/api/cotisations'),
    await parent.read('/api/cotisations'),
  ];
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
