import { expect } from 'vitest';
import { test } from '#test/support/api.ts';
import { succeeded } from '#test/support/client.ts';
import { rosterForm } from '#test/support/roster.ts';
import { csvOfRows, importRows, psuFamily } from '#test/support/takeover.ts';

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
    admin,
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

test('a blank payment of last year is not taken for arrears', async ({ given }) => {
  const { admin, parent, tim, zoe, payDebt, enter } = await siblings(given, '2025-12');
  await succeeded(admin.put(`/api/children/${tim.id}/year-totals`, { billed: 5000 }));
  await enter(zoe, 5000, 4600);
  await payDebt();
  expect(await certified(parent)).toEqual([[200, 200], undefined]);
  await enter(tim, 5000, 5000);
  expect(await certified(parent)).toEqual([[400], undefined]);
});

test('archiving a child moves nothing to their sibling', async ({ given }) => {
  const { admin, parent, tim, zoe, payDebt, enter } = await siblings(given, '2026-10');
  await enter(tim, 400, 0);
  await enter(zoe, 1000, 1000);
  await payDebt();
  await succeeded(admin.delete(`/api/children/${tim.id}`));
  expect(await certified(parent)).toEqual([[400, 1000], undefined]);
});

const halves = (...guardians) => ({ guardians: guardians.map(({ id }) => ({ parentId: id, share: 50 })) });
const paidBy = (...pairs) => ({ payments: pairs.map(([{ id }, amount]) => ({ parentId: id, amount })) });

test.for([0, 400, 1000])(
  'a debt is divided the same way when the other household has paid %d',
  async (paidByMarc, { given }) => {
    const { admin, parent, tim, zoe, payDebt, enter } = await siblings(given, '2026-10');
    const marc = await given.parent({ name: 'Marc Petit' });
    await succeeded(admin.put(`/api/children/${zoe.id}`, halves(parent, marc)));
    await enter(tim, 1000, 600);
    const totals = { billed: 2000, ...paidBy([parent, 1000], [marc, paidByMarc]) };
    await succeeded(admin.put(`/api/children/${zoe.id}/year-totals`, totals));
    await payDebt();
    expect(await certified(parent)).toEqual([[1000, 1000], undefined]);
  },
);

async function separated(given) {
  const admin = await given.admin();
  const [anais, marc] = [await given.parent(), await given.parent({ name: 'Marc Petit' })];
  await given.settings({ billedElsewhereUntil: '2026-09' });
  const zoe = await given.child({ entryDate: '2025-09-01', guardians: [{ parentId: anais.id }] });
  return {
    admin,
    anais,
    marc,
    zoe,
    change: (fields) => succeeded(admin.put(`/api/children/${zoe.id}`, fields)),
    enter: (...pairs) => succeeded(admin.put(`/api/children/${zoe.id}/year-totals`, paidBy(...pairs))),
    marcPays: () => succeeded(admin.post(`/api/parent/${marc.id}/payments`, { amount: 100, method: 'cash' })),
  };
}

test('a payer added after the payments were entered holds both certificates, since the amount may include his', async ({
  given,
}) => {
  const { admin, anais, marc, change, enter, marcPays } = await separated(given);
  await enter([anais, 1000]);
  await change(halves(anais, marc));
  await marcPays();
  expect(await certified(marc)).toEqual([[], ['Zoé Lefèvre']]);
  expect(await certified(anais)).toEqual([[], ['Zoé Lefèvre']]);
  await enter([anais, 1000]);
  expect(await certified(admin)).toEqual([[], ['Zoé Lefèvre']]);
  await enter([anais, 1000], [marc, 0]);
  expect(await certified(marc)).toEqual([[100], undefined]);
  expect(await certified(anais)).toEqual([[1000], undefined]);
});

test('a guardian who has been removed is still asked for', async ({ given }) => {
  const { admin, anais, marc, zoe, change, enter, marcPays } = await separated(given);
  await change(halves(anais, marc));
  await given.contract(zoe);
  await succeeded(admin.post('/api/payment-history/2026/10/close'));
  await marcPays();
  await change({ guardians: [{ parentId: anais.id, share: 100 }] });
  const [{ payments }] = (await admin.read('/api/takeover')).children;
  expect(payments.map(({ name, isEntered }) => [name, isEntered])).toEqual([
    ['Anaïs Lefèvre', false],
    ['Marc Petit', false],
  ]);
  await enter([anais, 1000], [marc, 1000]);
  expect(await certified(marc)).toEqual([[1100], undefined]);
});

const zoesRow = ({ name, email }) => ({
  'Nom enfant': 'Lefèvre',
  'Prénom enfant': 'Zoé',
  'Né(e) le': '29/02/2024',
  Parent: name,
  'Mail parent': email,
});

test('an import keeps the payments that were divided by hand', async ({ given }) => {
  const { admin, anais, marc, change, enter } = await separated(given);
  await change({ guardians: [{ parentId: anais.id }, { parentId: marc.id }] });
  async function imported(paid, cesu) {
    const row = { ...zoesRow(anais), 'Cumul payé': paid, 'Dont CESU': cesu };
    const { warnings } = await succeeded(
      admin.post('/api/import/preview?complete=true', rosterForm(csvOfRows([row]))),
    );
    await importRows(admin, [row], '?complete=true');
    const [{ payments }] = (await admin.read('/api/takeover')).children;
    return [
      payments.flatMap((it) => [it.amount, it.cesu]),
      warnings.some(({ code }) => code === 'paid_by_guardian'),
    ];
  }
  expect(await imported(700, 0)).toEqual([[700, 0, 0, 0], false]);
  expect(await imported(750, 0)).toEqual([[750, 0, 0, 0], false]);
  await enter([anais, 600], [marc, 200]);
  expect(await imported(800, 0)).toEqual([[600, 0, 200, 0], false]);
  expect(await imported(800, 100)).toEqual([[600, 0, 200, 0], true]);
  expect(await imported(900, 0)).toEqual([[600, 0, 200, 0], true]);
});

test('an import gives nobody a total when the payers have changed, and vouches for no blank', async ({
  given,
}) => {
  const { admin, anais, marc, change, enter, marcPays } = await separated(given);
  const imported = (cesu) =>
    importRows(admin, [{ ...zoesRow(marc), 'Cumul payé': 1000, 'Dont CESU': cesu }], '?complete=true');
  await change({ guardians: [{ parentId: marc.id }] });
  await imported(0);
  expect([await certified(anais), await certified(admin)]).toEqual([
    [[], undefined],
    [[], ['Zoé Lefèvre']],
  ]);

  await enter([anais, 1000], [marc, 0]);
  await marcPays();
  await given.settings({ billedElsewhereUntil: '2026-10' });
  await imported(200);
  expect(await certified(marc)).toEqual([[], ['Zoé Lefèvre']]);
});

test('a guardian with no share in a child has none of his debt put on her', async ({ given }) => {
  const { admin, parent, tim, zoe, payDebt, enter } = await siblings(given, '2025-12');
  const sofia = await given.parent({ name: 'Sofia Benali' });
  await enter(tim, 1000, 600);
  await enter(zoe, 1000, 1000);
  await payDebt();
  const lina = await given.child({
    name: 'Lina Benali',
    entryDate: '2025-09-01',
    guardians: [{ parentId: sofia.id }],
  });
  await succeeded(
    admin.put(`/api/children/${lina.id}`, { guardians: [sofia, parent].map(({ id }) => ({ parentId: id })) }),
  );
  expect(await certified(parent)).toEqual([[400], undefined]);
});

test('a debt goes to a child whose share its payer held earlier in the year', async ({ given }) => {
  const { admin, parent, tim, zoe, payDebt, enter } = await siblings(given, '2026-09');
  const marc = await given.parent({ name: 'Marc Petit' });
  const guardians = [
    { parentId: marc.id, share: 100 },
    { parentId: parent.id, share: 0 },
  ];
  await succeeded(admin.put(`/api/children/${zoe.id}`, { guardians, sharesFrom: '2026-09' }));
  await enter(tim, 1000, 1000);
  await succeeded(
    admin.put(`/api/children/${zoe.id}/year-totals`, { billed: 900, ...paidBy([parent, 400], [marc, 100]) }),
  );
  await payDebt();
  expect(await certified(parent)).toEqual([[1000, 800], undefined]);
});

test('a year that the former tool billed whole is said to be certified there', async ({ given }) => {
  const { admin, parent, zoe } = await siblings(given, '2026-01');
  await succeeded(admin.put(`/api/parent/${parent.id}/opening-balance`, { amount: 0 }));
  const payment = { amount: 100, method: 'cash', date: '2025-12-20' };
  await succeeded(admin.post(`/api/parent/${parent.id}/payments`, payment));
  expect(await parent.read('/api/certificates/2025')).toMatchObject({
    certificates: [],
    certifiedElsewhere: true,
  });
  expect((await parent.get(`/api/certificates/2025/${parent.id}/${zoe.id}`)).body.error).toContain(
    'Cette année-là',
  );
  expect((await parent.read('/api/certificates/2026')).certifiedElsewhere).toBe(false);
});
