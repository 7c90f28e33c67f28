import { expect, test } from '#test/support/api.ts';
import { record } from '#test/support/attendance.ts';
import { succeeded } from '#test/support/client.ts';
import { weekOf } from '#test/support/given.ts';

const base = '/api/payment-history';
const codeOf = async (call) => (await call).body.code;
const amountsOf = ({ billing }) => billing.payments.map(({ amount }) => amount);

async function family(given) {
  const admin = await given.admin();
  const mother = await given.parent();
  const father = await given.parent({ name: 'Linh Nguyễn' });
  const nanny = await given.nanny();
  const child = await given.child({
    nannyIds: [nanny.id],
    guardians: [
      { parentId: mother.id, share: 100 },
      { parentId: father.id, share: 0 },
    ],
  });
  return {
    admin,
    mother,
    father,
    child,
    amend: ({ id }, terms) => succeeded(admin.post(`/api/contracts/${id}/amendments`, terms)),
    end: ({ id }, lastDay) => admin.post(`/api/contracts/${id}/end`, { lastDay }),
    billedIn: async (month) => (await admin.read(`/api/children/${child.id}/billing?month=${month}`)).amount,
    plannedIn: async (start, end) =>
      (await admin.read(`/api/assignments?start=${start}&end=${end}`)).map(({ date }) => date.slice(5, 10)),
    async visit(date, from, to) {
      await record(admin, child, 'arrival', `${date}T${from}:00+01:00`);
      await record(admin, child, 'departure', `${date}T${to}:00+01:00`);
    },
  };
}

const winter = { firstDay: '2027-01-01', lastDay: '2027-03-31', weeks: [weekOf([2])] };

test('cancelling an amendment brings back the earlier terms, their days and no settlement', async ({
  given,
}) => {
  const { admin, child, amend, end, billedIn, plannedIn } = await family(given);
  const first = await given.contract(child, winter);
  const second = await amend(first, { firstDay: '2027-02-08', weeks: [weekOf([4])] });
  expect(await admin.read(`/api/contracts/${second.id}/end?lastDay=2027-02-07`)).toMatchObject({
    restoresId: first.id,
    settlement: null,
    freedDays: 7,
    regainedDays: 8,
  });
  await succeeded(end(second, '2027-02-07'));
  expect(await admin.read('/api/contracts')).toMatchObject([
    { ...first },
    { state: 'cancelled', canReopen: false },
  ]);
  expect([await billedIn('2027-02'), await plannedIn('2027-02-08', '2027-02-14')]).toEqual([78, ['02-09']]);
  expect(await codeOf(end(second, '2027-02-07'))).toBe('contract_ended');
  await amend(first, { firstDay: '2027-03-01' });
});

test('an early end can be moved, and undone with the amendment that it cancelled, unless the days are taken', async ({
  given,
}) => {
  const { admin, child, amend, end, plannedIn } = await family(given);
  const first = await given.contract(child, winter);
  await amend(first, { firstDay: '2027-03-01', weeks: [weekOf([4])] });
  const signed = await admin.read('/api/contracts');
  const reopen = () => admin.delete(`/api/contracts/${first.id}/end`);
  expect(await codeOf(reopen())).toBe('contract_not_ended');

  await succeeded(end(first, '2027-01-15'));
  expect(await succeeded(end(first, '2027-02-28'))).toMatchObject({
    endReason: 'ended',
    billing: { settlement: { month: '2027-02', due: 144 } },
  });
  expect(await plannedIn('2027-02-20', '2027-03-07')).toEqual(['02-23']);

  const other = await given.contract(child, { firstDay: '2027-03-15', lastDay: '2027-03-31' });
  expect(await codeOf(reopen())).toBe('contract_overlap');
  await succeeded(end(other, '2027-03-14'));
  await succeeded(reopen());
  expect((await admin.read('/api/contracts')).slice(0, 2)).toEqual(signed);
  expect(await plannedIn('2027-02-20', '2027-03-07')).toEqual(['02-23', '03-04']);
});

test('an amendment late in a month pays for its part of it, as its quote said', async ({ given }) => {
  const { admin, child, amend, billedIn } = await family(given);
  const first = await given.contract(child, { firstDay: '2026-12-01', lastDay: '2027-01-31', hourlyRate: 8 });
  const change = { firstDay: '2026-12-28', weeks: [weekOf([1, 2, 4, 5])] };
  const asked = {
    ...change,
    weeks: JSON.stringify(change.weeks),
    childId: child.id,
    lastDay: '2027-01-31',
    tariff: 'hourly',
    amendsId: first.id,
  };
  const { months } = await admin.read(`/api/contracts/quote?${new URLSearchParams(asked)}`);
  expect(months).toEqual([
    { month: '2026-12', amount: 1491.76, before: 1512 },
    { month: '2027-01', amount: 1172.24, before: 1512 },
  ]);
  await amend(first, change);
  expect([await billedIn('2026-12'), await billedIn('2027-01')]).toEqual([1491.76, 1172.24]);
});

test('with eleven instalments, the closed month is the one that has none, and amendments keep it so', async ({
  given,
}) => {
  const { admin, child, amend, billedIn } = await family(given);
  await succeeded(
    admin.post('/api/closures', { firstDay: '2026-08-01', lastDay: '2026-08-31', label: 'Été' }),
  );
  const first = await given.contract(child, { weeks: [weekOf([2], '08:00', '18:00')], instalments: 11 });
  expect([await billedIn('2026-08'), await billedIn('2026-12')]).toEqual([0, 85.5]);

  const mended = await amend(first, { firstDay: '2026-01-01', hourlyRate: 3 });
  expect(mended.billing).toMatchObject({ instalments: 11, skippedMonths: ['2026-08'] });
  const later = await amend(mended, { firstDay: '2026-06-01' });
  expect(later.billing).toMatchObject({ instalments: 6, skippedMonths: ['2026-08'] });
  const chosen = await amend(later, { firstDay: '2026-06-01', skippedMonths: ['2026-12'] });
  expect(chosen.billing.payments.map(({ month }) => month.slice(5)).join()).toBe('06,07,08,09,10,11');
});

test('a day has up to three slots, which do not overlap', async ({ given }) => {
  const { admin, child, billedIn } = await family(given);
  const day = (...slots) => [slots.flatMap((slot) => weekOf([1], ...slot.split('-')))];
  const monday = {
    childId: child.id,
    firstDay: '2026-11-02',
    lastDay: '2026-11-02',
    tariff: 'hourly',
    hourlyRate: 2,
  };
  const sign = (weeks) => admin.post('/api/contracts', { ...monday, weeks });
  expect(await codeOf(sign(day('07:30-09:00', '08:30-10:00')))).toBe('weekday_twice');
  expect(await codeOf(sign(day('07:00-08:00', '09:00-10:00', '11:00-12:00', '13:00-14:00')))).toBe(
    'too_many_slots',
  );
  await succeeded(sign(day('16:30-18:30', '07:30-08:30')));
  expect(await billedIn('2026-11')).toBe(6);
});

test.for([
  ['reserved', 90],
  ['attended', 58],
  ['free', 54],
])(
  'a settling-in billed as %s makes a month of %d €, and stays on the calendar',
  async ([billing, amount], { given }) => {
    const { child, visit, billedIn, plannedIn } = await family(given);
    const terms = { firstDay: '2026-11-01', lastDay: '2026-11-30', weeks: [weekOf([1])] };
    const signed = await given.contract(child, { ...terms, settlingIn: { lastDay: '2026-11-10', billing } });
    await visit('2026-11-02', '09:00', '10:50');
    expect([await billedIn('2026-11'), amountsOf(signed).length]).toEqual([amount, 1]);
    expect(await plannedIn('2026-11-01', '2026-11-10')).toEqual(['11-02', '11-09']);
  },
);

test('the father can reserve the mother’s leave, and a day that nobody reserved waits for an admin', async ({
  given,
}) => {
  const { admin, mother, father, child, visit, plannedIn } = await family(given);
  const week = { firstDay: '2026-11-09', lastDay: '2026-11-13' };
  const november = { firstDay: '2026-11-01', lastDay: '2026-11-30', weeks: [weekOf([1])] };
  await given.contract(child, { ...week, parentId: father.id, hourlyRate: 5, weeks: [weekOf([1])] });
  await given.contract(child, { ...november, parentId: mother.id, leave: [week] });
  expect(await plannedIn(week.firstDay, week.lastDay)).toEqual(['11-09']);
  await visit('2026-11-09', '08:30', '18:00');
  await visit('2026-11-19', '09:00', '11:00');

  const totals = async () => (await admin.read(`${base}/2026/11`)).map(({ total }) => total);
  const close = () => succeeded(admin.post(`${base}/2026/11/close`));
  const give = (date, parentId) => admin.put(`/api/children/${child.id}/days/${date}/payer`, { parentId });
  expect(await totals()).toEqual([72, 47.5]);
  expect(await close()).toMatchObject({
    issued: [],
    heldBack: [{ reason: 'shared_day' }, { reason: 'shared_day' }],
  });
  expect((await admin.read(`${base}/2026/11/review`)).sharedDays).toMatchObject([
    { date: '2026-11-19', households: [{ name: mother.name }, { name: father.name }] },
  ]);
  expect(await codeOf(give('2026-11-16', father.id))).toBe('day_not_shared');
  await succeeded(give('2026-11-19', father.id));
  expect([await totals(), (await close()).issued.length]).toEqual([[72, 57.5], 2]);
});

test('a contract’s CMG attestations stay within each month, and add up to its invoices', async ({
  given,
}) => {
  const { admin, child, end } = await family(given);
  const signed = await given.contract(child, {
    firstDay: '2026-09-28',
    lastDay: '2027-08-31',
    instalments: 12,
    hourlyRate: 7.35,
  });
  await succeeded(end(signed, '2026-10-09'));
  const invoices = [];
  for (const month of [9, 10])
    invoices.push(...(await succeeded(admin.post(`${base}/2026/${month}/close`))).issued);
  expect(invoices.map(({ total }) => total)).toEqual([1295.44, -633.94]);
  expect(await admin.read('/api/allowances/cmg?year=2026')).toMatchObject([
    { month: '2026-10', hours: 63, cost: 463.05 },
    { month: '2026-09', hours: 27, cost: 198.45 },
  ]);
});
