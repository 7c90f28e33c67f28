import { expect } from 'vitest';
import { test } from '#test/support/api.ts';
import { succeeded } from '#test/support/client.ts';
import { unzip } from '#test/support/exports.ts';
import { formWith } from '#test/support/files.ts';
import { weekOf } from '#test/support/given.ts';
import { rosterForm } from '#test/support/roster.ts';
import { csvOfRows, importRows } from '#test/support/takeover.ts';

/** Each certificate of the year, then each child who waits for one. */
async function certified(admin) {
  const { certificates, missingCarried = [] } = await admin.read('/api/certificates/2026');
  return [
    ...certificates.map(({ parent, child, total }) => `${parent.name}, ${child.name}: ${total}`),
    ...missingCarried,
  ];
}

/** Answers with the codes of the warnings. */
async function imported(admin, ...rows) {
  const { warnings } = await succeeded(
    admin.post('/api/import/preview?complete=true', rosterForm(csvOfRows(rows))),
  );
  await importRows(admin, rows, '?complete=true');
  return warnings.map(({ code }) => code);
}

const zoesRow = {
  Enfant: 'Zoé Lefèvre',
  'Né(e) le': '29/02/2024',
  "Date d'entrée": '01/09/2025',
  'Parent 1': 'Anaïs Lefèvre',
  'Parent 2': 'Marc Petit',
};
const paid = (amount) => ({ ...zoesRow, 'Cumul payé': amount });
const weekdays = weekOf([1, 2, 3, 4, 5]);

async function takenOver(given, row = zoesRow, until = '2026-09') {
  const admin = await given.admin();
  await given.settings({ billedElsewhereUntil: until });
  await imported(admin, row);
  const [{ child: zoe, payments }] = (await admin.read('/api/takeover')).children;
  const [anais, marc] = payments.map(({ parentId }) => parentId);
  return {
    admin,
    zoe,
    anais,
    marc,
    enter: (child, billed, amounts) =>
      succeeded(
        admin.put(`/api/children/${child.id}/year-totals`, {
          billed,
          payments: Object.entries(amounts).map(([parentId, amount]) => ({ parentId, amount })),
        }),
      ),
    halve: (sharesFrom) =>
      succeeded(
        admin.put(`/api/children/${zoe.id}`, {
          guardians: [anais, marc].map((parentId) => ({ parentId, share: 50 })),
          sharesFrom,
        }),
      ),
    async alternate(child = zoe) {
      await given.contract(child, { parentId: anais, weeks: [weekdays, []] });
      await given.contract(child, { parentId: marc, weeks: [[], weekdays] });
    },
    async marcPaysDebt(amount) {
      await succeeded(admin.put(`/api/parent/${marc}/opening-balance`, { amount }));
      await succeeded(admin.post(`/api/parent/${marc}/payments`, { amount, method: 'cash' }));
    },
  };
}

test.for([
  ['shares from January', ({ halve }) => halve('2026-01')],
  ['shares from the first month billed here', ({ halve }) => halve('2026-10')],
  ['a contract each', ({ alternate }) => alternate()],
])('an imported total is nobody’s once there are %s', async ([, separate], { given }) => {
  const family = await takenOver(given, paid(2000));
  const { admin, zoe, anais, marc, enter } = family;
  expect(await certified(admin)).toEqual(['Anaïs Lefèvre, Zoé Lefèvre: 2000']);
  await separate(family);
  expect(await certified(admin)).toEqual(['Zoé Lefèvre']);
  for (const amount of [2000, 2100])
    expect(await imported(admin, paid(amount))).toEqual(['paid_by_guardian']);
  expect(await certified(admin)).toEqual(['Zoé Lefèvre']);
  await enter(zoe, 2000, { [anais]: 1200, [marc]: 800 });
  expect(await certified(admin)).toEqual([
    'Anaïs Lefèvre, Zoé Lefèvre: 1200',
    'Marc Petit, Zoé Lefèvre: 800',
  ]);
});

test.for([
  ['2026-09', ['Anaïs Lefèvre, Zoé Lefèvre: 2000']],
  ['2026-12', ['Zoé Lefèvre']],
])('with %s billed elsewhere, shares from the next January leave %j', async ([until, left], { given }) => {
  const { admin, halve } = await takenOver(given, paid(2000), until);
  await halve('2027-01');
  expect(await certified(admin)).toEqual(left);
});

test('a guardian who is billed nothing is asked for his amount once he pays here', async ({ given }) => {
  const { admin, zoe, anais, marc, enter, marcPaysDebt } = await takenOver(given, paid(2000));
  await marcPaysDebt(400);
  expect(await certified(admin)).toEqual(['Zoé Lefèvre']);
  await given.child({ name: 'Léo Petit', entryDate: '2026-11-02', guardians: [{ parentId: marc }] });
  expect(await certified(admin)).toContain('Zoé Lefèvre');
  await enter(zoe, 2400, { [anais]: 1200, [marc]: 800 });
  expect(await certified(admin)).toEqual([
    'Anaïs Lefèvre, Zoé Lefèvre: 1200',
    'Marc Petit, Zoé Lefèvre: 1200',
  ]);
});

test('a total is left out when only the file has a second payer, and a total of 0 is not', async ({
  given,
}) => {
  const { admin, halve } = await takenOver(given);
  const shares = { 'Parent 1 part': 50, 'Parent 2 part': 50 };
  expect(await imported(admin, { ...paid(2000), ...shares })).toEqual(['paid_by_guardian']);
  expect(await certified(admin)).toEqual(['Zoé Lefèvre']);
  await halve('2026-01');
  expect(await imported(admin, { ...paid(0), ...shares })).toEqual([]);
  expect(await certified(admin)).toEqual([]);
});

test.for([
  [1020, paid(1000)],
  [980, { ...paid(1000), 'Cumul facturé': 1020 }],
])(
  'the old file releases nothing after a correction to %d and a later month',
  async ([corrected, oldRow], { given }) => {
    const { admin, zoe, anais, enter } = await takenOver(given, oldRow);
    await enter(zoe, 1020, { [anais]: corrected });
    await given.settings({ billedElsewhereUntil: '2026-10' });
    expect(await imported(admin, oldRow)).toEqual(['paid_by_guardian']);
    expect(await certified(admin)).toEqual(['Zoé Lefèvre']);
    expect(await imported(admin, paid(1200))).toEqual([]);
    expect(await certified(admin)).toEqual(['Anaïs Lefèvre, Zoé Lefèvre: 1200']);
  },
);

const withTim = { ...zoesRow, 'Enfant 2': 'Tim Lefèvre', 'Date de naissance enfant 2': '20/02/2025' };
const timsRow = { ...zoesRow, Enfant: 'Tim Lefèvre', 'Né(e) le': '20/02/2025' };
const bothWait = ['Tim Lefèvre', 'Zoé Lefèvre'];

test.for([
  ['one column for two children', [{ ...withTim, 'Cumul payé': 3000 }], 'family_total', bothWait],
  ['one amount on two lines', [paid(3000), { ...timsRow, 'Cumul payé': 3000 }], 'same_paid', bothWait],
  [
    'an amount on the first line only',
    [paid(3000), { ...timsRow, 'Cumul payé': '' }],
    'sibling_unpaid',
    bothWait,
  ],
  [
    'a column for each child',
    [{ ...withTim, 'Cumul payé': 2000, 'Cumul payé enfant 2': 1000, 'Dont CESU': 0 }],
    undefined,
    ['Anaïs Lefèvre, Tim Lefèvre: 1000', 'Anaïs Lefèvre, Zoé Lefèvre: 2000'],
  ],
])('a family’s total is no child’s: %s', async ([, rows, warning, expected], { given }) => {
  const admin = await given.admin();
  await given.settings({ billedElsewhereUntil: '2026-09' });
  const codes = await imported(admin, ...rows);
  expect(codes.find((code) => /^(family_total|same_paid|sibling_unpaid)$/.test(code))).toBe(warning);
  expect(await certified(admin)).toEqual(expected);
});

test('siblings are known from the records when a later file names no parent, or only one of them', async ({
  given,
}) => {
  const { admin } = await takenOver(given, paid(3000));
  expect(await imported(admin, { ...timsRow, 'Cumul payé': 3000 })).toContain('same_paid');
  expect(await certified(admin)).toEqual(bothWait);

  const sheet = (...amounts) =>
    [zoesRow, timsRow].map((row, at) => ({
      Enfant: row.Enfant,
      'Né(e) le': row['Né(e) le'],
      'Cumul payé': amounts[at],
    }));
  await imported(admin, ...sheet(1800, 1200));
  expect(await certified(admin)).toEqual([
    'Anaïs Lefèvre, Tim Lefèvre: 1200',
    'Anaïs Lefèvre, Zoé Lefèvre: 1800',
  ]);
  expect(await imported(admin, ...sheet(3300, 3300))).toContain('same_paid');
  expect(await certified(admin)).toEqual(bothWait);
});

test('a file that repeats an entered amount on a sibling’s line vouches for neither', async ({ given }) => {
  const { admin } = await takenOver(given, paid(3000));
  await imported(admin, paid(3000), { ...timsRow, 'Cumul payé': 3000 });
  expect(await certified(admin)).toEqual(bothWait);
});

test('twins’ equal amounts stand once they are entered by hand', async ({ given }) => {
  const { admin, anais, enter } = await takenOver(given);
  const rows = [paid(2000), { ...timsRow, 'Cumul payé': 2000 }];
  await imported(admin, ...rows);
  for (const { child } of (await admin.read('/api/takeover')).children)
    await enter(child, 2000, { [anais]: 2000 });
  expect(await imported(admin, ...rows)).not.toContain('same_paid');
  expect(await certified(admin)).toEqual([
    'Anaïs Lefèvre, Tim Lefèvre: 2000',
    'Anaïs Lefèvre, Zoé Lefèvre: 2000',
  ]);
});

test.for([0, 2300])(
  'a total of %d against a split by hand keeps it, in doubt, and only if asked',
  async (amount, { given }) => {
    const { admin, zoe, anais, marc, enter } = await takenOver(given);
    await enter(zoe, 2000, { [anais]: 1200, [marc]: 800 });
    await succeeded(admin.post('/api/import/preview?complete=true', rosterForm(csvOfRows([paid(amount)]))));
    await importRows(admin, [paid(amount)]);
    expect(await certified(admin)).toHaveLength(2);
    expect(await imported(admin, paid(amount))).toEqual(['paid_by_guardian']);
    expect(await certified(admin)).toEqual(['Zoé Lefèvre']);
    const [{ payments }] = (await admin.read('/api/takeover')).children;
    expect(payments.map((it) => it.amount)).toEqual([1200, 800]);
  },
);

test('a corrected file that gives a second payer puts the same total in doubt', async ({ given }) => {
  const { admin } = await takenOver(given, paid(2000));
  expect(await imported(admin, { ...paid(2000), 'Parent 1 part': 50, 'Parent 2 part': 50 })).toEqual([
    'paid_by_guardian',
  ]);
  expect(await certified(admin)).toEqual(['Zoé Lefèvre']);
});

test('an exported roster carries no total that two guardians paid', async ({ given }) => {
  const { admin, zoe, anais, marc, enter } = await takenOver(given);
  await enter(zoe, 2000, { [anais]: 1200, [marc]: 800 });
  const files = await unzip((await admin.get('/api/export/center')).bytes);
  const other = given.anotherCenter();
  const otherAdmin = await other.admin();
  await other.settings({ billedElsewhereUntil: '2026-09' });
  const roster = formWith('file', files['Enfants et familles.xlsx'], { name: 'roster.xlsx' });
  await succeeded(otherAdmin.post('/api/import', roster));
  expect(await certified(otherAdmin)).toEqual(['Zoé Lefèvre']);
});

test('last year’s debt goes to the child whose contract was in its payer’s name', async ({ given }) => {
  const { admin, zoe, marc, marcPaysDebt } = await takenOver(given, zoesRow, '2025-12');
  await given.contract(zoe, { parentId: marc, firstDay: '2025-09-01', lastDay: '2026-08-31' });
  await given.child({ name: 'Tim Petit', entryDate: '2026-09-01', guardians: [{ parentId: marc }] });
  await marcPaysDebt(400);
  expect(await certified(admin)).toEqual(['Marc Petit, Zoé Lefèvre: 400']);
});

test('in shared custody, a debt goes to the child who had something left to pay', async ({ given }) => {
  const { admin, zoe, anais, marc, enter, alternate, marcPaysDebt } = await takenOver(given);
  const guardians = [{ parentId: anais }, { parentId: marc }];
  const tim = await given.child({ name: 'Tim Petit', entryDate: '2025-09-01', guardians });
  for (const child of [zoe, tim]) await alternate(child);
  await enter(zoe, 2000, { [anais]: 1000, [marc]: 1000 });
  await enter(tim, 800, { [anais]: 400, [marc]: 0 });
  await marcPaysDebt(400);
  expect((await certified(admin)).slice(2)).toEqual([
    'Marc Petit, Tim Petit: 400',
    'Marc Petit, Zoé Lefèvre: 1000',
  ]);
});
