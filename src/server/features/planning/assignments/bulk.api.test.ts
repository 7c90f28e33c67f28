import { expect, test } from '#test/support/api.ts';
import { succeeded } from '#test/support/client.ts';

async function center(given) {
  const [admin, helene] = [await given.admin(), await given.nanny()];
  const ines = await given.nanny({ name: 'Inès Morel' });
  const zoe = await given.child({ name: 'Zoé', nannyIds: [helene.id] });
  const noe = await given.child({ name: 'Noé', nannyIds: [ines.id] });
  const planning = async () =>
    (await admin.read('/api/assignments?start=2026-12-01&end=2027-01-31')).map(
      ({ date, child, nanny }) => `${date.slice(5)} ${child.name} ${nanny.name[0]}`,
    );
  return { admin, helene, ines, zoe, noe, planning };
}

const preview = (person, kind, wish) =>
  person.get(`/api/assignments/${kind}/preview?${new URLSearchParams(wish)}`);
const apply = (person, kind, wish) => person.post(`/api/assignments/${kind}`, wish);

/** Every change must do what its preview said. */
async function previewAndApply(person, kind, wish) {
  const foreseen = await succeeded(preview(person, kind, wish));
  expect(await succeeded(apply(person, kind, wish))).toEqual(foreseen);
  return [
    foreseen.count,
    ...foreseen.conflicts.map(({ child, reason, dates }) => `${child.name} ${reason} ${dates}`),
  ];
}

const week = { start: '2026-12-14', end: '2026-12-20', weekdays: [1, 2, 4] };

test('a range plans each child with their nanny on the chosen weekdays, around what is planned', async ({
  given,
}) => {
  const { admin, helene, zoe, noe, planning } = await center(given);
  const lea = await given.child({ name: 'Léa' });
  await given.plan(zoe, helene, ['2026-12-15']);
  expect(await previewAndApply(admin, 'range', { ...week, childIds: [zoe.id, noe.id, lea.id] })).toEqual([
    5,
    'Léa nanny_needed 2026-12-14,2026-12-15,2026-12-17',
    'Zoé already_assigned 2026-12-15',
  ]);
  expect(await planning()).toEqual([
    '12-14 Noé I',
    '12-14 Zoé H',
    '12-15 Noé I',
    '12-15 Zoé H',
    '12-17 Noé I',
    '12-17 Zoé H',
  ]);
});

test('a range keeps to linked nannies, and to a nanny’s own children and days', async ({ given }) => {
  const { admin, helene, ines, zoe, noe } = await center(given);
  expect(
    await previewAndApply(admin, 'range', {
      ...week,
      weekdays: [5],
      childIds: [zoe.id, noe.id],
      nannyId: ines.id,
    }),
  ).toEqual([1, 'Zoé nanny_not_linked 2026-12-18']);
  expect(await previewAndApply(helene, 'range', { ...week, childIds: [zoe.id] })).toEqual([
    2,
    'Zoé past_day 2026-12-14',
  ]);
  for (const send of [preview, apply]) {
    expect((await send(helene, 'range', { ...week, childIds: [zoe.id, noe.id] })).status).toBe(404);
    expect((await send(admin, 'range', { ...week, childIds: [zoe.id], nannyId: noe.id })).status).toBe(404);
  }
});

test('a week is copied to the following ones, without those who have left', async ({ given }) => {
  const { admin, helene, ines, zoe, noe, planning } = await center(given);
  await given.plan(zoe, helene, ['2026-12-07', '2026-12-13', '2026-12-28']);
  await given.plan(noe, ines, ['2026-12-08']);
  await succeeded(admin.delete(`/api/children/${noe.id}`));
  expect(
    await previewAndApply(admin, 'copy-week', { from: '2026-12-09', to: '2026-12-27', weeks: 2 }),
  ).toEqual([3, 'Noé departed 2026-12-22,2026-12-29', 'Zoé already_assigned 2026-12-28']);
  expect((await planning()).slice(3)).toEqual(['12-21 Zoé H', '12-27 Zoé H', '12-28 Zoé H', '01-03 Zoé H']);
});

test('a nanny copies only her children’s days, and an empty week copies nothing', async ({ given }) => {
  const { admin, helene, ines, zoe, noe, planning } = await center(given);
  await given.plan(zoe, helene, ['2026-12-07', '2026-12-09']);
  await given.plan(noe, ines, ['2026-12-09']);
  expect(await previewAndApply(helene, 'copy-week', { from: '2026-12-07', to: '2026-12-14' })).toEqual([
    1,
    'Zoé past_day 2026-12-14',
  ]);
  expect(await previewAndApply(admin, 'copy-week', { from: '2026-10-05', to: '2026-12-14' })).toEqual([0]);
  expect((await planning()).slice(3)).toEqual(['12-16 Zoé H']);
});

test('a removal takes the chosen children and weekdays, and leaves a nanny’s past', async ({ given }) => {
  const { admin, helene, ines, zoe, noe, planning } = await center(given);
  await given.plan(zoe, helene, ['2026-12-14', '2026-12-15', '2026-12-16', '2026-12-21']);
  await given.plan(noe, ines, ['2026-12-15']);
  expect(await previewAndApply(helene, 'remove', { ...week, childIds: [zoe.id] })).toEqual([
    1,
    'Zoé past_day 2026-12-14',
  ]);
  expect(await planning()).toEqual(['12-14 Zoé H', '12-15 Noé I', '12-16 Zoé H', '12-21 Zoé H']);
  const hers = { start: week.start, end: week.end, childIds: [zoe.id, noe.id], nannyId: helene.id };
  expect(await previewAndApply(admin, 'remove', hers)).toEqual([2]);
  expect(await planning()).toEqual(['12-15 Noé I', '12-21 Zoé H']);
});

test('two simultaneous ranges share the days between them', async ({ given }) => {
  const { admin, zoe, noe, planning } = await center(given);
  const outcomes = await Promise.all(
    [
      [zoe.id, noe.id],
      [noe.id, zoe.id],
    ].map((childIds) => succeeded(apply(admin, 'range', { ...week, childIds }))),
  );
  expect(outcomes[0].count + outcomes[1].count).toBe(6);
  expect(await planning()).toHaveLength(6);
});

test('previews write nothing, and statements do not grow with the days', async ({ given, server }) => {
  const { admin, zoe, noe } = await center(given);
  const range = (end) => ({
    start: '2027-01-04',
    end,
    weekdays: [1, 2, 3, 4, 5],
    childIds: [zoe.id, noe.id],
  });
  const copy = (weeks) => ({ from: '2027-01-04', to: '2028-03-06', weeks });
  for (const [kind, small, large] of [
    ['range', range('2027-01-04'), range('2028-02-07')],
    ['copy-week', copy(1), copy(57)],
    ['remove', range('2027-01-04'), range('2028-02-07')],
  ]) {
    const statements = (send, wish) => server.statementsOf(() => succeeded(send(admin, kind, wish)));
    expect((await statements(preview, large)).filter((text) => /^(insert|update|delete)/.test(text))).toEqual(
      [],
    );
    const few = await statements(apply, small);
    expect(await statements(apply, large)).toHaveLength(few.length);
  }
});

test('a bad request names its field and changes nothing', async ({ given }) => {
  const { admin, zoe, planning } = await center(given);
  const range = { ...week, childIds: [zoe.id] };
  for (const [kind, wish, field] of [
    ['range', { ...range, end: '2028-01-18' }, 'end'],
    ['remove', { ...range, end: '2026-12-13' }, 'end'],
    ['range', { ...range, weekdays: [] }, 'weekdays'],
    ['range', { ...range, weekdays: [8] }, 'weekdays.0'],
    ['remove', { ...range, childIds: [] }, 'childIds'],
    ['copy-week', { from: week.start, to: week.end, weeks: 58 }, 'weeks'],
    ['copy-week', { from: week.start, to: '2199-12-31' }, 'to'],
  ]) {
    for (const send of [preview, apply]) {
      const { status, body } = await send(admin, kind, wish);
      expect([status, ...Object.keys(body.fields)]).toEqual([400, field]);
    }
  }
  expect(await planning()).toEqual([]);
});
