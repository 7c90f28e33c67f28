import { expect, test } from '#test/support/api.ts';
import { succeeded } from '#test/support/client.ts';

const quote = '/api/tariffs/psu/quote';
const scale = '/api/tariffs/psu/scale';

test('a quote follows the day, the kind of structure, and the centre’s own scale', async ({ given }) => {
  const admin = await given.admin();
  const neighbour = await given.anotherCenter().admin();
  const family = { monthlyResources: 3000, children: 2, disabledChildren: 0, date: '2026-06-01' };
  const price = async (changes, client = admin) =>
    (await succeeded(client.post(quote, { ...family, ...changes }))).hourlyRate;

  expect(await admin.post(quote, family)).toMatchObject({ status: 200, body: { hourlyRate: 1.55 } });
  expect(await price({ disabledChildren: 1 })).toBe(1.24);
  expect(await price({ monthlyResources: 9000, children: 1, date: '2025-08-31T22:30:00Z' })).toBe(5.26);
  expect(await price({ monthlyResources: null, date: undefined })).toBe(4.39);
  for (const bad of [
    { children: 0 },
    { disabledChildren: 3 },
    { monthlyResources: -1 },
    { date: '2026-02-30' },
  ]) {
    const { status, body } = await admin.post(quote, { ...family, ...bad });
    expect([status, Object.keys(body.fields)]).toEqual([400, Object.keys(bad)]);
  }

  await succeeded(admin.put(`${scale}/2025-09-01`, { floor: 900 }));
  const { rows } = await succeeded(admin.put(`${scale}/2026-06-01`, { ceiling: 2000 }));
  expect(rows.slice(-4).map((row) => [row.from, row.floor, row.origin, row.isFloorUnconfirmed])).toEqual([
    ['2025-01-01', 801, 'shipped', true],
    ['2025-09-01', 900, 'edited', false],
    ['2026-01-01', 814.62, 'shipped', false],
    ['2026-06-01', 814.62, 'added', false],
  ]);
  expect([await price(), await price({ date: '2026-05-31' }), await price({}, neighbour)]).toEqual([
    1.03, 1.55, 1.55,
  ]);
  expect((await admin.put(`${scale}/2026-06-01`, { floor: 2001 })).body.code).toBe('ceiling_under_floor');

  for (const from of ['2025-09-01', '2026-06-01']) await succeeded(admin.delete(`${scale}/${from}`));
  expect((await admin.delete(`${scale}/2026-01-01`)).status).toBe(404);
  expect(await admin.read(scale)).toEqual(await neighbour.read(scale));

  await given.settings({ kind: 'family_creche' });
  expect(await price()).toBe(1.24);
});

test('separated guardians each see their own household, and every reading leaves a trace', async ({
  given,
}) => {
  const admin = await given.admin();
  const anais = await given.parent();
  const moussa = await given.parent({ name: "Moussa N'Diaye" });
  await given.child({ guardians: [anais, moussa].map(({ id }) => ({ parentId: id, share: 50 })) });
  const at = ({ id }, from) => `/api/households/${id}/${from}`;

  expect((await admin.put(at(anais, '2026-01-01'), { monthlyResources: 1 })).body.fields).toHaveProperty(
    'children',
  );
  await succeeded(admin.put(at(anais, '2026-01-01'), { monthlyResources: 3000, children: 2 }));
  await succeeded(admin.put(at(anais, '2026-09-01'), { disabledChildren: 1 }));
  await succeeded(admin.put(at(moussa, '2027-01-01'), { monthlyResources: 5000, children: 1 }));
  expect((await admin.put(at(moussa, '2027-01-01'), { disabledChildren: 2 })).status).toBe(400);

  expect(await anais.read('/api/households')).toEqual([
    {
      parent: { id: anais.id, name: anais.name },
      childNames: ['Zoé Lefèvre'],
      declarations: [
        { from: '2026-01-01', monthlyResources: 3000, children: 2, disabledChildren: 0 },
        { from: '2026-09-01', monthlyResources: 3000, children: 2, disabledChildren: 1 },
      ],
      hourlyRate: 1.24,
    },
  ]);
  const [lastEvent] = (await admin.read('/api/audit-trail')).events;
  expect(lastEvent).toMatchObject({ action: 'household.read', actor: { name: anais.name } });

  await succeeded(admin.delete(at(anais, '2026-09-01')));
  expect((await admin.read('/api/households')).map(({ hourlyRate }) => hourlyRate)).toEqual([1.55, null]);
});
