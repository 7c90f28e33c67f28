import { inCenter } from '#server/platform/scope.ts';
import { expect, test } from '#test/support/api.ts';
import { record } from '#test/support/attendance.ts';
import { succeeded } from '#test/support/client.ts';
import { identity, weekOf } from '#test/support/given.ts';
import { textOfPdf } from '#test/support/pdf.ts';
import { clearCheckedMonths } from './stale.ts';

/* What changes once some of a family's months are invoiced or paid. */

const base = '/api/payment-history';
const year = { firstDay: '2026-09-01', lastDay: '2027-08-31' };
const november = { firstDay: '2026-11-01', lastDay: '2026-11-30' };
const added = (amounts) => Math.round(amounts.reduce((all, amount) => all + amount * 100, 0)) / 100;

async function familyOf(given, share = 100) {
  const admin = await given.admin();
  const mother = await given.parent();
  const father = await given.parent({ name: 'Linh Nguyen' });
  const sharing = (hers) => [
    { parentId: mother.id, share: hers },
    { parentId: father.id, share: 100 - hers },
  ];
  const nanny = await given.nanny();
  const child = await given.child({ nannyIds: [nanny.id], guardians: sharing(share) });
  const post = (path, body) => succeeded(admin.post(path, body));
  const statement = async (month, payer = mother) =>
    (await admin.read(`${base}/2026/${month}`)).find(({ parent }) => parent.id === payer.id);
  return {
    admin,
    mother,
    father,
    nanny,
    child,
    post,
    statement,
    close: (month) => post(`${base}/2026/${month}/close`),
    pay: (payment) => post(`/api/parent/${mother.id}/payments`, { method: 'transfer', ...payment }),
    account: (payer = mother) => admin.read(`/api/parent/${payer.id}/account`),
    stale: async () => (await admin.read(`${base}/stale`)).invoices,
    attested: async () => added((await admin.read('/api/allowances/cmg?year=2026')).map(({ cost }) => cost)),
    shareFromNovember: (hers) =>
      succeeded(admin.put(`/api/children/${child.id}`, { sharesFrom: '2026-11', guardians: sharing(hers) })),
    inHospital: (day) =>
      post('/api/absences', { childId: child.id, reason: 'hospitalisation', firstDay: day, lastDay: day }),
    declare: (from, monthlyResources, headers) =>
      admin.put(`/api/households/${mother.id}/${from}`, { monthlyResources, children: 2 }, headers),
    async visit(day) {
      await record(admin, child, 'arrival', `${day}T09:00:00+01:00`);
      await record(admin, child, 'departure', `${day}T11:00:00+01:00`);
    },
    /** 200 € in each of September, October and November. */
    async planDays() {
      await given.settings({ dailyRate: 100, dailyRateFrom: '2024-01-01', ...identity });
      await given.plan(
        child,
        nanny,
        ['09-01', '09-02', '10-01', '10-02', '11-02', '11-03'].map((day) => `2026-${day}`),
      );
    },
  };
}

test.for([
  [100, 0, 2772, 126],
  [50, 100, 1512, 1386],
])(
  'when a share goes from %i to %i, each guardian is settled for their own months',
  async ([before, after, hers, his], { given }) => {
    const family = await familyOf(given, before);
    const { id } = await given.contract(family.child, { ...year, instalments: 10, hourlyRate: 7 });
    for (const month of [9, 10]) await family.close(month);
    await family.shareFromNovember(after);
    await family.post(`/api/contracts/${id}/end`, { lastDay: '2026-11-03' });
    expect((await family.close(11)).heldBack).toEqual([]);

    expect([(await family.account()).balance, (await family.account(family.father)).balance]).toEqual([
      hers,
      his,
    ]);
    expect([await family.attested(), await family.stale()]).toEqual([hers + his, []]);
  },
);

test('attestations add up across an amendment from the first day', async ({ given }) => {
  const family = await familyOf(given);

  const first = await given.contract(family.child, { ...year, instalments: 10, hourlyRate: 7 });
  for (const month of [9, 10]) await family.close(month);
  const { id } = await family.post(`/api/contracts/${first.id}/amendments`, {
    firstDay: year.firstDay,
    nannyId: null,
  });
  await family.post(`/api/contracts/${id}/end`, { lastDay: '2026-11-03' });
  await family.close(11);
  expect([await family.attested(), (await family.account()).balance]).toEqual([2898, 2898]);
});

test('a year paid in two instalments is attested month by month, and adds up to its invoices', async ({
  given,
  clock,
}) => {
  const family = await familyOf(given);
  const weeks = [weekOf([1, 2, 3, 4, 5])];
  await given.contract(family.child, {
    firstDay: '2026-01-01',
    lastDay: '2026-12-31',
    weeks,
    instalments: 2,
    hourlyRate: 7.35,
  });
  for (const month of [1, 2]) await family.close(month);
  const attested = () => family.admin.read('/api/allowances/cmg?year=2026');
  expect((await attested()).map(({ month }) => month)).not.toContain('2026-12');

  clock.set('2027-01-02T09:00:00Z');
  const months = await attested();
  expect(months.map(({ hours }) => hours).toReversed()).toEqual(
    [21, 20, 22, 21, 17, 22, 22, 21, 22, 22, 20, 22].map((days) => days * 9),
  );
  expect(await family.attested()).toBe((await family.account()).balance);
  const june = await family.admin.get(`/api/allowances/cmg/2026-06/${family.mother.id}/${family.child.id}`);
  expect(await textOfPdf(june.bytes)).toContain((await family.statement(1)).invoiceNumber);
});

test.for([
  ['2026-02', 50, null],
  ['2026-02', 0, null],
  ['2026-06', 50, '2026-09-15'],
  ['2026-06', 0, '2026-09-15'],
])(
  'two instalments, a change of shares in %s to %i and an end on %s: each hour is attested once',
  async ([sharesFrom, hers, lastDay], { given, clock }) => {
    const { admin, child, mother, father, ...family } = await familyOf(given);
    const terms = {
      firstDay: '2026-01-01',
      lastDay: '2026-12-31',
      weeks: [weekOf([1, 2, 3, 4, 5])],
      instalments: 2,
      hourlyRate: 7.35,
    };
    const { id } = await given.contract(child, terms);
    await family.close(1);
    const guardians = [
      { parentId: mother.id, share: hers },
      { parentId: father.id, share: 100 - hers },
    ];
    await succeeded(admin.put(`/api/children/${child.id}`, { sharesFrom, guardians }));
    if (lastDay) await family.post(`/api/contracts/${id}/end`, { lastDay });
    for (const month of [2, 9]) await family.close(month);
    clock.set('2027-01-02T09:00:00Z');

    const all = await admin.read('/api/allowances/cmg?year=2026');
    for (const payer of [mother, father]) {
      const own = await payer.read('/api/allowances/cmg?year=2026');
      expect(own).toEqual(all.filter(({ parent }) => parent.id === payer.id));
      expect(added(own.map(({ cost }) => cost))).toBe((await family.account(payer)).balance);
    }
    const costIn = (wanted) => added(all.filter(({ month }) => month === wanted).map(({ cost }) => cost));
    expect(['2026-01', '2026-03', '2026-08'].map(costIn)).toEqual(
      [1389.15, 1455.3, 1389.15].map((cost) => expect.closeTo(cost, 1)),
    );
  },
);

test('a draft keeps only what it asks for, and counts the account’s credit', async ({ given }) => {
  const family = await familyOf(given);
  await family.planDays();
  await family.close(9);
  await family.pay({ amount: 300, months: ['2026-10'] });
  expect(await family.account()).toMatchObject({ balance: 100, advance: 200 });

  await family.pay({ amount: 300 });
  expect(await family.statement(11)).toMatchObject({ paid: true, balance: 0 });
  await succeeded(family.admin.patch(`${base}/2026-11_${family.mother.id}/paid`, { paid: true }));
  for (const month of [10, 11]) await family.close(month);
  expect(await family.account()).toMatchObject({ balance: 0, advance: 0 });
});

test('a payment that names no month stays on the invoice that is corrected', async ({ given, clock }) => {
  const family = await familyOf(given);
  const path = `${base}/2026-09_${family.mother.id}`;
  await family.planDays();
  clock.set('2026-11-03T10:00:00Z');
  for (const month of [9, 10]) await family.close(month);
  await family.pay({ amount: 200 });
  clock.set();
  await family.post(`${path}/adjustments`, { childId: family.child.id, reason: 'Couches', amount: 1 });
  await family.post(`${path}/correction`);

  const { balance, invoiceNumber } = await family.statement(9);
  expect([balance, (await family.account()).overdue]).toEqual([1, 200]);
  expect(await textOfPdf((await family.admin.get(`${path}/documents/${invoiceNumber}`)).bytes)).toMatch(
    /Déjà réglé\D+200,00/,
  );
});

test('an advance is freed when a statement that was held back comes to nothing', async ({
  given,
  server,
}) => {
  const family = await familyOf(given);
  await given.settings({ dailyRate: 100, dailyRateFrom: '2024-01-01' });
  await given.plan(family.child, family.nanny, ['2026-10-01']);
  await family.close(10);
  const { id } = await given.contract(family.child, { ...year, firstDay: '2026-11-01', tariff: 'psu' });
  await family.pay({ amount: 100, months: ['2026-11'] });
  await family.close(11);
  await family.post(`/api/contracts/${id}/end`, { lastDay: '2026-10-31' });
  await inCenter(server.services, family.admin.centerId, clearCheckedMonths);
  expect(await family.account()).toMatchObject({ balance: 0, advance: 0 });
});

test('a centre that arrives mid-contract settles it without invoicing the months before', async ({
  given,
}) => {
  const family = await familyOf(given);
  const { id } = await given.contract(family.child, year);
  await family.post(`/api/contracts/${id}/end`, { lastDay: '2026-11-20' });
  expect(await family.close(11)).toMatchObject({ issued: [{}], heldBack: [] });
});

test('a guardian who has been erased does not hold up the other', async ({ given }) => {
  const family = await familyOf(given, 50);
  const { id } = await given.contract(family.child, year);
  for (const month of [9, 10]) await family.close(month);
  await succeeded(
    family.admin.put(`/api/children/${family.child.id}`, {
      sharesFrom: '2026-11',
      guardians: [{ parentId: family.mother.id, share: 100 }],
    }),
  );
  await succeeded(family.admin.delete(`/api/parent/${family.father.id}`));
  await family.post(`/api/erasures/${family.father.id}`);
  await family.inHospital('2026-10-06');
  await family.post(`/api/contracts/${id}/end`, { lastDay: '2026-11-20' });

  expect(await family.post(`${base}/stale/corrections`, {})).toMatchObject({ heldBack: [] });
  expect(await family.close(11)).toMatchObject({ issued: [{}], heldBack: [] });
});

test('a settlement waits for the income of every month that it prices', async ({ given }) => {
  const family = await familyOf(given);
  const { id } = await given.contract(family.child, { ...year, tariff: 'psu', skippedMonths: ['2026-09'] });
  await succeeded(family.declare('2026-10-01', 3000));
  await family.post(`/api/contracts/${id}/end`, { lastDay: '2026-11-20' });
  await family.close(10);
  expect((await family.close(11)).heldBack).toMatchObject([{ reason: 'unknown_income' }]);
});

test('with a contract each, one household’s hold is its own, and an open day hides no stale invoice', async ({
  given,
}) => {
  const family = await familyOf(given, 50);
  await given.contract(family.child, { ...november, parentId: family.father.id, weeks: [weekOf([1])] });
  await given.contract(family.child, {
    ...november,
    parentId: family.mother.id,
    weeks: [weekOf([5])],
    tariff: 'psu',
  });
  await family.close(11);
  await family.inHospital('2026-11-02');
  expect(await family.stale()).toMatchObject([{ name: 'Linh Nguyen', heldBack: null }]);

  await family.visit('2026-11-18');
  expect(await family.stale()).toMatchObject([{ name: 'Linh Nguyen', heldBack: 'shared_day' }]);
});

test('a day between one household’s contract and the other’s is asked about', async ({ given }) => {
  const family = await familyOf(given);
  await given.contract(family.child, {
    firstDay: '2026-11-01',
    lastDay: '2026-11-13',
    parentId: family.father.id,
    weeks: [weekOf([5])],
  });
  await given.contract(family.child, {
    firstDay: '2026-12-01',
    lastDay: '2026-12-31',
    parentId: family.mother.id,
    weeks: [weekOf([1])],
  });
  await family.visit('2026-11-20');
  expect((await family.admin.read(`${base}/2026/11/review`)).sharedDays).toMatchObject([
    { date: '2026-11-20', households: [{}, {}] },
  ]);
  expect(await family.statement(11)).toBeUndefined();
});

test('cancelling an amendment keeps the early end', async ({ given }) => {
  const family = await familyOf(given);
  const first = await given.contract(family.child, year);
  const { id } = await family.post(`/api/contracts/${first.id}/amendments`, {
    firstDay: '2026-10-01',
    hourlyRate: 3,
  });
  for (const lastDay of ['2026-11-20', '2026-09-30'])
    await family.post(`/api/contracts/${id}/end`, { lastDay });
  expect((await family.admin.read('/api/contracts')).find((it) => it.id === first.id).endedOn).toBe(
    '2026-11-20',
  );
  expect(await family.statement(12)).toBeUndefined();
});
