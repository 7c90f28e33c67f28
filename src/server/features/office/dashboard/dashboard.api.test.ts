import { sql } from 'drizzle-orm';
import { expect, test } from '#test/support/api.ts';
import { succeeded } from '#test/support/client.ts';

test('a new centre has nothing to compare with, and is told what is left to set up', async ({ given }) => {
  const admin = await given.admin();
  const none = { value: 0, change: null };
  expect(await admin.read('/api/dashboard')).toMatchObject({
    children: none,
    nannies: none,
    presentToday: none,
    dailyAverage: none,
    setup: { hasPlanning: false, hasSiret: false, hasDailyRate: false },
  });
  await given.settings({ siret: '73282932000074', dailyRate: 4 });
  await given.plan(await given.child(), await given.nanny(), ['2027-01-04']);
  expect((await admin.read('/api/dashboard')).setup).toEqual({
    hasPlanning: true,
    hasSiret: true,
    hasDailyRate: true,
  });
});

test('figures compare with a month and a week ago, over weekdays, for each caller’s own children', async ({
  given,
  server,
}) => {
  const [admin, nanny, parent] = [await given.admin(), await given.nanny(), await given.parent()];
  const zoe = await given.child({ parentId: parent.id });
  await server.query(admin.centerId, sql`update children set created_at = '2026-11-01'`);
  const noe = await given.child({ name: 'Noé' });
  await given.plan(zoe, nanny, ['2026-12-02', '2026-12-08', '2026-12-09', '2026-12-12', '2026-12-15']);
  await given.plan(noe, nanny, ['2026-12-15']);

  const figures = await admin.read('/api/dashboard');
  expect(figures).toMatchObject({
    children: { value: 2, change: 100 },
    nannies: { value: 1, change: null },
    presentToday: { value: 2, change: 100 },
    dailyAverage: { value: 0.6, change: 50 },
    family: [],
  });
  expect(figures.presence.map(({ date, count }) => `${date.slice(8)}:${count}`)).toEqual([
    '09:1',
    '10:0',
    '11:0',
    '14:0',
    '15:2',
  ]);

  const own = await parent.read('/api/dashboard');
  expect(own).toMatchObject({
    children: { value: 1, change: 0 },
    presentToday: { value: 1 },
    family: [{ id: zoe.id, next: { date: '2026-12-15', nannyName: 'Hélène Roux' } }],
  });
  expect(own.setup).toBeUndefined();
  expect((await server.statementsOf(() => admin.read('/api/dashboard'))).length).toBeLessThanOrEqual(5);
});

test('once an arrival is recorded, present means arrived', async ({ given, server }) => {
  const [admin, nanny] = [await given.admin(), await given.nanny()];
  const [zoe, noe] = [await given.child(), await given.child({ name: 'Noé' })];
  for (const child of [zoe, noe]) await given.plan(child, nanny, ['2026-12-15']);
  await server.query(
    admin.centerId,
    sql`insert into visits (child_id, date, arrived_at) values (${noe.id}, '2026-12-15', '2026-12-15T07:30Z')`,
  );
  expect((await admin.read('/api/dashboard')).presentToday.value).toBe(1);
});

test.for([
  ['2027-02-28', [3]],
  ['2027-03-01', []],
  ['2028-02-28', []],
  ['2028-02-29', [4]],
])(
  'a child born on 2024-02-29 is celebrated, on %s, for the ages %j',
  async ([today, ages], { given, clock }) => {
    // Half past midnight in Paris is still the day before in UTC.
    clock.set(`${today}T00:30:00+01:00`);
    const admin = await given.admin();
    const { id, name } = await given.child({ birthDate: '2024-02-29' });
    await given.child({ name: 'Born today', birthDate: today });
    expect(await admin.read(`/api/centers/${admin.centerId}/birthdays/today`)).toEqual({
      birthdays: ages.map((age) => ({ id, name, dob: '2024-02-29', age })),
    });
  },
);

test('a birthday is told only to those who may know the birth date', async ({ given }) => {
  const [admin, nanny, otherNanny] = [await given.admin(), await given.nanny(), await given.nanny()];
  const [mother, payer, neighbour] = [await given.parent(), await given.parent(), await given.parent()];
  const guardians = [{ parentId: mother.id }, { parentId: payer.id, authority: false }];
  const child = await given.child({ birthDate: '2024-12-15', guardians, nannyIds: [nanny.id] });
  const told = async (person) =>
    (await person.read(`/api/centers/${admin.centerId}/birthdays/today`)).birthdays.length;
  expect(await Promise.all([admin, nanny, mother, otherNanny, payer, neighbour].map(told))).toEqual([
    1, 1, 1, 0, 0, 0,
  ]);
  await succeeded(admin.delete(`/api/children/${child.id}`));
  expect(await told(admin)).toBe(0);
});

test('a planned day on which the centre has since closed is neither a presence nor the next day', async ({
  given,
}) => {
  const [admin, nanny, parent] = [await given.admin(), await given.nanny(), await given.parent()];
  await given.plan(await given.child({ parentId: parent.id }), nanny, ['2026-12-15', '2026-12-17']);
  expect((await admin.post('/api/closures', { firstDay: '2026-12-15' })).status).toBe(201);
  expect(await parent.read('/api/dashboard')).toMatchObject({
    presentToday: { value: 0 },
    family: [{ next: { date: '2026-12-17' } }],
  });
});
