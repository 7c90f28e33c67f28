import { expect, test } from '#test/support/api.ts';
import { succeeded } from '#test/support/client.ts';

const path = '/api/centers/settings';

async function twoDaysInNovember(given) {
  const [admin, nanny, parent] = [await given.admin(), await given.nanny(), await given.parent()];
  await given.plan(await given.child({ parentId: parent.id }), nanny, ['2026-11-02', '2026-11-16']);
  return async () => (await admin.read('/api/payment-history/2026/11'))[0].total;
}

test('a new centre has the defaults', async ({ given }) => {
  expect(await (await given.admin()).read(path)).toMatchObject({
    name: 'Les Lucioles',
    timeZone: 'Europe/Paris',
    teamSharesChildren: false,
    dailyRate: 2,
    dailyRateFrom: null,
    dailyRates: [],
    childCotisation: 15,
    nannyCotisation: 10,
    invoiceDueDays: 30,
  });
});

test('a change leaves the rest, and a blank empties a field', async ({ given }) => {
  await given.settings({ siret: '123 456 789 00012', city: 'Marseille', childCotisation: 17.5 });
  const settings = await given.settings({ name: 'Les Cigales', city: ' ', invoiceDueDays: 0 });

  expect(settings).toMatchObject({
    siret: '12345678900012',
    city: null,
    childCotisation: 17.5,
    invoiceDueDays: 0,
  });
  expect((await (await given.admin()).read('/api/user/me')).center.name).toBe('Les Cigales');
});

test.for([
  ['siret', { siret: '123' }],
  ['timeZone', { timeZone: 'Mars/Olympus' }],
  ['dailyRate', { dailyRate: 4.155 }],
  ['dailyRate', { dailyRate: -1 }],
  ['dailyRate', { dailyRateFrom: '2026-11-01' }],
  ['dailyRateFrom', { dailyRate: 4, dailyRateFrom: '2026-02-30' }],
  ['invoiceDueDays', { invoiceDueDays: 366 }],
])('a bad %s is named, and nothing changes: %o', async ([field, changes], { given }) => {
  const admin = await given.admin();
  const before = await admin.read(path);
  const { status, body } = await admin.put(path, { name: 'Changed', ...changes });

  expect([status, Object.keys(body.fields)]).toEqual([400, [field]]);
  expect(await admin.read(path)).toEqual(before);
});

test('the time zone decides what today is, and so which rate is in force', async ({ given, clock }) => {
  clock.set('2026-12-01T00:30:00+01:00');
  expect((await given.settings({ dailyRate: 5 })).dailyRate).toBe(5);
  expect((await given.settings({ timeZone: 'America/Martinique' })).dailyRate).toBe(2);
  expect((await (await given.admin()).read('/api/user/me')).today).toBe('2026-11-30');
});

test('a rate starts on the first of this month unless it is dated, and holds until the next', async ({
  given,
}) => {
  const total = await twoDaysInNovember(given);
  expect(await given.settings({ dailyRate: 5 })).toMatchObject({ dailyRate: 5, dailyRateFrom: '2026-12-01' });
  expect(await total()).toBe(4);

  expect((await given.settings({ dailyRate: 4.15, dailyRateFrom: '2026-11-10' })).dailyRate).toBe(5);
  expect(await total()).toBe(6.15);

  await succeeded((await given.admin()).delete('/api/centers/rates/2026-11-10'));
  expect(await total()).toBe(4);
});

test('sending the settings back as they came changes nothing', async ({ given }) => {
  const settings = await given.settings({ dailyRate: 5, dailyRateFrom: '2026-12-10' });
  expect(await given.settings(settings)).toEqual(settings);
  expect(await given.settings({ dailyRate: 5 })).toEqual(settings);
});

test('no change of rate touches an issued invoice', async ({ given }) => {
  const [total, admin] = [await twoDaysInNovember(given), await given.admin()];
  await given.settings({ dailyRate: 4, dailyRateFrom: '2026-11-01' });
  await succeeded(admin.post('/api/payment-history/2026/11/close'));

  await given.settings({ dailyRate: 9, dailyRateFrom: '2026-11-01' });
  expect(await total()).toBe(8);
  await succeeded(admin.delete('/api/centers/rates/2026-11-01'));
  expect(await total()).toBe(8);
});

test('sharing all children opens them to every nanny, until it is turned off', async ({ given }) => {
  const [nanny] = [await given.nanny(), await given.child()];
  await given.settings({ teamSharesChildren: true });
  expect(await nanny.read('/api/children')).toHaveLength(1);
  await given.settings({ teamSharesChildren: false });
  expect(await nanny.read('/api/children')).toEqual([]);
});
