import { expect, runSchedule, test } from '#test/support/api.ts';
import { record } from '#test/support/attendance.ts';
import { succeeded } from '#test/support/client.ts';
import { weekOf } from '#test/support/given.ts';
import { addSection } from '#test/support/sections.ts';

const terms = { firstDay: '2026-09-01', lastDay: '2027-08-31', hourlyRate: 7, weeks: [weekOf([1, 2, 4, 5])] };

async function family(given) {
  const [admin, mother] = [await given.admin(), await given.parent()];
  const child = await given.child({ parentId: mother.id });
  return {
    admin,
    mother,
    child,
    edit: (changes) => admin.put(`/api/children/${child.id}`, changes),
    state: async () => [
      await admin.read('/api/contracts'),
      (await admin.read('/api/assignments?start=2026-09-01&end=2027-08-31')).map(({ date, hours }) => [
        date,
        hours,
      ]),
    ],
  };
}

test('leaving ends the contracts on the day, then the family’s access', async ({ given, clock, server }) => {
  const { admin, mother, child, edit, state } = await family(given);
  await given.contract(child, terms);
  await succeeded(edit({ exitDate: '2026-12-18' }));
  const [[contract], days] = await state();
  expect([contract.endedOn, contract.billing.settlement.month, days.at(-1)[0]]).toEqual([
    '2026-12-18',
    '2026-12',
    '2026-12-18',
  ]);
  expect((await admin.post('/api/assignments', { childId: child.id, date: '2026-12-21' })).body.code).toBe(
    'after_exit',
  );
  expect((await admin.delete(`/api/contracts/${contract.id}/end`)).body.code).toBe('after_exit');

  clock.set('2026-12-18T23:59:00+01:00');
  expect(await mother.read('/api/children')).toMatchObject([{ status: 'enrolled', exitDate: '2026-12-18' }]);
  clock.set('2026-12-19T00:00:00+01:00');
  expect(await mother.read('/api/children')).toEqual([]);
  await runSchedule(server, 'children.leave');
  expect(await admin.read('/api/children?archived=true')).toMatchObject([{ status: 'gone' }]);
  expect((await state())[0]).toMatchObject([{ endedOn: '2026-12-18' }]);

  await succeeded(admin.post(`/api/children/${child.id}/restore`));
  await runSchedule(server, 'children.leave');
  expect(await mother.read('/api/children')).toMatchObject([{ status: 'enrolled' }]);
});

test.for([['2027-01-31'], ['2027-02-28', '2027-01-15'], ['2027-01-15', '2027-05-31'], ['2027-08-31']])(
  'an exit on %s that is taken back leaves the contracts and the planning as they were',
  async (exitDates, { given }) => {
    const { admin, child, edit, state } = await family(given);
    const { id } = await given.contract(child, terms);
    const amendment = await succeeded(
      admin.post(`/api/contracts/${id}/amendments`, {
        firstDay: '2027-03-01',
        weeks: [[{ weekday: 3, start: '09:00', end: '12:00' }]],
      }),
    );
    await succeeded(admin.post(`/api/contracts/${amendment.id}/end`, { lastDay: '2027-06-30' }));
    const before = await state();
    for (const exitDate of exitDates) {
      await succeeded(edit({ exitDate }));
      expect((await state())[1]).toEqual(before[1].filter(([date]) => date <= exitDate));
    }
    await succeeded(edit({ exitDate: null }));
    expect(await state()).toEqual(before);
  },
);

test('an unborn child, or one who has not started, is expected and not counted', async ({ given }) => {
  const { admin, child, edit } = await family(given);
  await given.child({ name: 'Bébé', birthDate: '2027-03-01' });
  const later = await given.child({ name: 'Noé', entryDate: '2027-01-04' });
  expect((await admin.read('/api/children')).map(({ status }) => status)).toEqual([
    'expected',
    'expected',
    'enrolled',
  ]);
  expect([
    (await admin.read('/api/dashboard')).children.value,
    (await admin.read('/api/today')).children.length,
  ]).toEqual([1, 1]);
  expect((await admin.post('/api/assignments', { childId: later.id, date: '2026-12-21' })).body.code).toBe(
    'before_entry',
  );

  await given.contract(child, terms);
  expect((await edit({ entryDate: '2026-10-01' })).body.code).toBe('planned_before_entry');
});

test('a nanny sets no exit, and one who leaves leaves a contract’s days planned', async ({ given }) => {
  const { admin, child, state } = await family(given);
  const nanny = await given.nanny();
  await given.contract(child, { ...terms, nannyId: nanny.id });
  expect((await nanny.put(`/api/children/${child.id}`, { exitDate: '2026-12-18' })).status).toBe(403);
  const [, days] = await state();
  await succeeded(admin.delete(`/api/nannies/${nanny.id}`));
  expect((await state())[1]).toEqual(days);
});

test('a last day that is over archives at once, unless the child came after it or the year is wrong', async ({
  given,
}) => {
  const { admin, child, edit, state } = await family(given);
  await given.contract(child, terms);
  await record(admin, child, 'arrival', '2026-12-10T08:00:00Z');
  expect([
    (await edit({ exitDate: '2026-12-09' })).body.code,
    (await edit({ exitDate: '2025-12-11' })).body.code,
  ]).toEqual(['came_after_exit', 'exit_long_ago']);
  expect(await succeeded(edit({ exitDate: '2026-12-11' }))).toMatchObject({ status: 'gone' });
  expect((await state())[0]).toMatchObject([{ endedOn: '2026-12-11' }]);

  await succeeded(admin.post(`/api/children/${child.id}/restore`));
  expect(await succeeded(edit({ exitDate: '2027-01-29' }))).toMatchObject({ contractEndsOn: '2026-12-11' });
});

test('a contract follows the exit whatever else is signed, and can still be amended', async ({ given }) => {
  const { admin, child, edit } = await family(given);
  const { id } = await given.contract(child, terms);
  await succeeded(edit({ exitDate: '2027-03-31' }));
  await given.contract(child, {
    ...terms,
    firstDay: '2027-01-01',
    lastDay: '2027-01-31',
    weeks: [weekOf([3])],
  });
  expect(await succeeded(edit({ exitDate: '2027-06-30' }))).not.toHaveProperty('contractEndsOn');

  expect(
    await succeeded(admin.post(`/api/contracts/${id}/amendments`, { firstDay: '2027-02-01', hourlyRate: 8 })),
  ).toMatchObject({ lastDay: '2027-06-30' });
  expect(await succeeded(edit({ exitDate: null }))).toMatchObject({ contractEndsOn: '2027-06-30' });
});

test('the first section follows the entry, and nothing is planned before the birth', async ({ given }) => {
  const admin = await given.admin();
  const section = await addSection(admin, 'Bébés', 5);
  const child = await given.child({
    birthDate: '2027-01-20',
    entryDate: '2027-06-01',
    sectionId: section.id,
  });
  await succeeded(admin.put(`/api/children/${child.id}`, { entryDate: '2027-01-04' }));
  expect(await admin.read(`/api/children/${child.id}/placements`)).toMatchObject([{ from: '2027-01-04' }]);
  expect((await admin.post('/api/assignments', { childId: child.id, date: '2027-01-05' })).body.code).toBe(
    'before_birth',
  );
});

async function handEdited(given) {
  const story = await family(given);
  const { admin, child } = story;
  const contract = await given.contract(child, terms);
  const dayOf = async (date) => (await admin.read(`/api/assignments?start=${date}&end=${date}`))[0];
  const hours = [{ start: '10:00', end: '12:00' }];
  await succeeded(admin.put(`/api/assignments/${(await dayOf('2027-01-04')).id}`, { hours }));
  await succeeded(admin.delete(`/api/assignments/${(await dayOf('2027-02-02')).id}`));
  await succeeded(admin.post('/api/assignments', { childId: child.id, date: '2027-03-03', hours }));
  return { ...story, contract, dayOf };
}

test.for([
  [['2026-12-18']],
  [['2027-02-15', '2026-12-18']],
  [['2026-12-18', '2027-02-15']],
  [['2026-12-18', '2027-06-30', '2027-01-31']],
])('undoing the exits %j brings back the days changed by hand', async ([exits], { given }) => {
  const { edit, state } = await handEdited(given);
  const before = await state();
  for (const exitDate of exits) {
    await succeeded(edit({ exitDate }));
    expect((await state())[1]).toEqual(before[1].filter(([date]) => date <= exitDate));
  }
  await succeeded(edit({ exitDate: null }));
  expect(await state()).toEqual(before);
});

test('a changed day does not come back without its contract, but an extra one does', async ({ given }) => {
  const { admin, edit, state, contract } = await handEdited(given);
  await succeeded(edit({ exitDate: '2026-12-18' }));
  await succeeded(admin.post(`/api/contracts/${contract.id}/end`, { lastDay: '2026-11-30' }));

  await succeeded(edit({ exitDate: null }));
  expect((await state())[1].slice(-2).map(([date]) => date)).toEqual(['2026-11-30', '2027-03-03']);
});

test('undoing a contract’s end warns first of a place that has been given since', async ({ given }) => {
  const { admin, child } = await family(given);
  await succeeded(admin.put('/api/centers/settings', { places: 1 }));
  const { id } = await given.contract(child, terms);
  await succeeded(admin.post(`/api/contracts/${id}/end`, { lastDay: '2026-12-18' }));
  await given.contract(await given.child({ parentId: (await given.parent()).id }), {
    ...terms,
    firstDay: '2027-01-04',
  });
  const fault = async (query) => (await admin.read(`/api/contracts/${id}/end${query}`)).overCapacity?.date;
  expect([await fault(''), await fault('?lastDay=2027-01-31'), await fault('?lastDay=2026-12-31')]).toEqual([
    '2027-01-04',
    '2027-01-04',
    undefined,
  ]);
});
