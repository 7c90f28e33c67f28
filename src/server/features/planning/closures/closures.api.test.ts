import { expect, test } from '#test/support/api.ts';
import { succeeded } from '#test/support/client.ts';

test('closed days are skipped in bulk, warned of one by one, shown to a parent, and not billed', async ({
  given,
}) => {
  const [admin, nanny, parent] = [await given.admin(), await given.nanny(), await given.parent()];
  const child = await given.child({ parentId: parent.id, nannyIds: [nanny.id] });
  const billed = async () => (await admin.read(`/api/children/${child.id}/billing?month=2026-11`)).days;
  const training = await succeeded(
    admin.post('/api/closures', { firstDay: '2026-11-13', label: 'Formation' }),
  );

  const week = { start: '2026-11-09', end: '2026-11-13', weekdays: [1, 2, 3, 4, 5], childIds: [child.id] };
  expect(await succeeded(admin.post('/api/assignments/range', week))).toMatchObject({
    count: 3,
    conflicts: [{ reason: 'center_closed', dates: ['2026-11-11', '2026-11-13'] }],
  });
  expect(await admin.read('/api/assignments/copy-week/preview?from=2026-11-09&to=2027-03-29')).toMatchObject({
    count: 2,
    conflicts: [{ reason: 'center_closed', dates: ['2027-03-29'] }],
  });

  const armistice = { date: '2026-11-11', childId: child.id, nannyId: nanny.id };
  expect((await succeeded(admin.post('/api/assignments', armistice))).warning).toBe('center_closed');
  expect(await billed()).toBe(3);
  expect(await parent.read('/api/closures/days?start=2026-11-02')).toEqual([
    { date: '2026-11-11', kind: 'holiday', name: { fr: 'Armistice 1918', en: 'Armistice Day' } },
    { date: '2026-11-13', kind: 'closure', name: { fr: 'Formation', en: 'Formation' } },
  ]);

  for (const [open, days] of [
    [true, 4],
    [true, 4],
    [false, 3],
  ]) {
    await succeeded(admin.put('/api/holidays/2026-11-11', { open }));
    expect(await billed()).toBe(days);
  }

  expect(await succeeded(admin.put(`/api/closures/${training.id}`, { firstDay: '2026-11-12' }))).toEqual({
    ...training,
    firstDay: '2026-11-12',
    plannedDays: 1,
  });
  expect(await billed()).toBe(2);
  await succeeded(admin.delete(`/api/closures/${training.id}`));
  expect(await billed()).toBe(3);
});

test('a centre chooses its region, and bad days are refused by name', async ({ given }) => {
  const admin = await given.admin();
  const refusalOf = ({ status, body }) => [status, body.code, ...Object.keys(body.fields)].join(' ');
  const close = async (firstDay, lastDay) =>
    refusalOf(await admin.post('/api/closures', { firstDay, lastDay }));

  expect(refusalOf(await admin.put('/api/holidays/2026-12-26', { open: true }))).toBe(
    '400 not_a_holiday date',
  );
  await succeeded(admin.put('/api/holidays/region', { region: 'alsace_moselle' }));
  await succeeded(admin.put('/api/holidays/2026-12-26', { open: true }));
  await succeeded(admin.post('/api/closures', { firstDay: '2026-12-28', lastDay: '2027-01-03' }));

  expect(await close('2027-01-03', '2027-01-04')).toBe('409 closures_overlap firstDay');
  expect(await close('2027-02-03', '2027-02-01')).toBe('400 range_reversed lastDay');
  expect(await close('2027-02-03', '2030-02-01')).toBe('400 range_too_long lastDay');
  expect(await close('2027-02-30')).toBe('400 invalid firstDay');

  for (const [year, opened] of [
    [2026, ['2026-12-26']],
    [2027, []],
  ]) {
    const { holidays, closures } = await admin.read(`/api/closures?year=${year}`);
    expect([holidays.length, closures.length]).toEqual([13, 1]);
    expect(holidays.filter(({ open }) => open).map(({ date }) => date)).toEqual(opened);
  }
  expect(await (await given.anotherCenter().admin()).read('/api/closures')).toMatchObject({
    region: 'metropole',
    closures: [],
  });
});
