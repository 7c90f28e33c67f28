import { expect } from 'vitest';
import { test } from '#test/support/api.ts';
import { succeeded } from '#test/support/client.ts';
import { psuFamily } from '#test/support/takeover.ts';

async function certified(person, year = 2026) {
  const { certificates, missingCarried } = await person.read(`/api/certificates/${year}`);
  return [certificates.map(({ total }) => total), missingCarried];
}

test('a certificate goes to nobody until what was paid with the former tool is entered', async ({
  given,
}) => {
  const { admin, parent, child } = await psuFamily(given);
  const stranger = await given.parent({ name: 'Sofia Benali' });
  await given.settings({ billedElsewhereUntil: '2026-09' });
  expect((await parent.read('/api/certificates/2026')).missingCarried).toEqual(['Zoé Lefèvre']);
  await succeeded(admin.post(`/api/parent/${parent.id}/payments`, { amount: 100, method: 'cash' }));
  const enter = (fields) => succeeded(admin.put(`/api/children/${child.id}/year-totals`, fields));
  const paid = (amount) => enter({ payments: [{ parentId: parent.id, amount }] });
  const figures = { billedHours: 198, attendedHours: 190, billed: 306.9 };
  async function shownTo(person) {
    const { certificates, missingCarried } = await person.read('/api/certificates/2026');
    const { status } = await person.get(`/api/certificates/2026/${parent.id}/${child.id}`);
    return [certificates.map(({ total }) => total), missingCarried, status];
  }
  const heldBack = [[], ['Zoé Lefèvre'], 409];

  await enter(figures);
  expect([await shownTo(parent), await shownTo(admin)]).toEqual([heldBack, heldBack]);
  expect(await shownTo(stranger)).toEqual([[], undefined, 404]);
  expect((await admin.get('/api/certificates/2026/zip')).body.code).toBe('certificate_held_back');
  await paid(0);
  expect(await shownTo(parent)).toEqual([[100], undefined, 200]);
  await paid(300);
  expect(await shownTo(parent)).toEqual([[400], undefined, 200]);

  await given.settings({ billedElsewhereUntil: '2026-10' });
  expect(await shownTo(parent)).toEqual(heldBack);
  await enter(figures);
  expect(await shownTo(parent)).toEqual(heldBack);
  await paid(350);
  expect(await shownTo(parent)).toEqual([[450], undefined, 200]);
  await given.settings({ billedElsewhereUntil: '2027-01' });
  expect(await shownTo(parent)).toEqual(heldBack);
  await given.settings({ billedElsewhereUntil: '2026-10' });
  await enter({ payments: [] });
  expect(await shownTo(parent)).toEqual(heldBack);
});

test.for([
  ['2026-10-30', true],
  [null, true],
  ['2026-11-02', false],
])(
  'with %s as entry date and October billed elsewhere, a certificate waits: %s',
  async ([entryDate, waits], { given }) => {
    const admin = await given.admin();
    await given.settings({ billedElsewhereUntil: '2026-10' });
    await given.child({ parentName: 'Anaïs Lefèvre', entryDate });
    expect((await admin.read('/api/certificates/2026')).missingCarried).toEqual(
      waits ? ['Zoé Lefèvre'] : undefined,
    );
    expect((await admin.read('/api/certificates/2027')).missingCarried).toBeUndefined();
  },
);

test('archiving a child with no exit date releases nothing, and erasing them ends the wait', async ({
  given,
}) => {
  const { admin, parent, child, contract } = await psuFamily(given);
  await given.settings({ billedElsewhereUntil: '2026-10' });
  const mistake = await given.child({ name: 'Double Saisie', parentName: 'Marc Petit' });
  await succeeded(admin.post(`/api/contracts/${contract.id}/end`, { lastDay: '2026-12-11' }));
  await succeeded(admin.post(`/api/parent/${parent.id}/payments`, { amount: 100, method: 'cash' }));
  for (const { id } of [child, mistake]) await succeeded(admin.send('DELETE', `/api/children/${id}`));

  expect(await certified(admin)).toEqual([[], ['Zoé Lefèvre']]);
  expect(await certified(parent)).toEqual([[], ['Zoé Lefèvre']]);
  expect((await admin.read('/api/takeover')).children.map((it) => it.child.id)).toEqual([child.id]);
  await succeeded(admin.put(`/api/children/${mistake.id}/year-totals`, { billed: 90 }));
  expect((await certified(admin))[1]).toEqual(['Double Saisie', 'Zoé Lefèvre']);
  await succeeded(admin.post(`/api/erasures/${mistake.id}`, {}));
  expect((await certified(admin))[1]).toEqual(['Zoé Lefèvre']);
});

async function siblings(given, until) {
  const admin = await given.admin();
  const parent = await given.parent();
  await given.settings({ billedElsewhereUntil: until });
  const enrol = (name) =>
    given.child({ name, entryDate: '2025-09-01', guardians: [{ parentId: parent.id }] });
  const [tim, zoe] = [await enrol('Tim Roux'), await enrol('Zoé Roux')];
  await succeeded(admin.put(`/api/parent/${parent.id}/opening-balance`, { amount: 400 }));
  return {
    parent,
    tim,
    zoe,
    payDebt: () =>
      succeeded(admin.post(`/api/parent/${parent.id}/payments`, { amount: 400, method: 'cash' })),
    enter: (child, billed, amount) =>
      succeeded(
        admin.put(`/api/children/${child.id}/year-totals`, {
          billed,
          payments: [{ parentId: parent.id, amount }],
        }),
      ),
  };
}

test('a sibling’s certificate waits when it shares in an opening debt', async ({ given }) => {
  const { parent, tim, zoe, payDebt, enter } = await siblings(given, '2026-10');
  await enter(zoe, 1000, 800);
  expect(await certified(parent)).toEqual([[800], ['Tim Roux']]);
  await payDebt();
  expect(await certified(parent)).toEqual([[], ['Tim Roux', 'Zoé Roux']]);
  await enter(tim, 1000, 800);
  expect(await certified(parent)).toEqual([[1000, 1000], undefined]);
});

test('last year’s debt is divided equally until each child has totals, and none goes to one billed nothing', async ({
  given,
}) => {
  const { parent, tim, zoe, payDebt, enter } = await siblings(given, '2025-12');
  await payDebt();
  await enter(zoe, 1000, 1000);
  expect(await certified(parent)).toEqual([[200, 200], undefined]);
  await enter(tim, 0, 0);
  expect(await certified(parent)).toEqual([[400], undefined]);
});
