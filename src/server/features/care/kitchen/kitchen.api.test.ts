import { record } from '#test/support/attendance.ts';
import { expect, test } from '#test/support/api.ts';
import { succeeded } from '#test/support/client.ts';
import { addSection, placeIn, planDay } from '#test/support/sections.ts';

test('meals follow the planned hours, less the absent, and name only the caller’s children', async ({
  given,
}) => {
  const admin = await given.admin();
  const stranger = await given.nanny();
  const section = await addSection(admin, 'Grands', 8);
  const date = '2026-12-17';
  for (const [name, start, end, allergies] of [
    ['Alba', '08:00', '17:00', 'Œuf'],
    ['Noé', '08:00', '12:30'],
    ['Zoé', '14:00', '18:00'],
    ['Léo', '08:00', '17:00', 'Lait'],
  ]) {
    const child = await given.child({ name, allergies });
    await placeIn(admin, child, section);
    await planDay(admin, child, date, start, end);
    if (name === 'Léo') await succeeded(admin.post('/api/absences', { childId: child.id, firstDay: date }));
  }
  const groups = async (who) => (await who.read(`/api/meals?date=${date}`)).groups;
  expect(await groups(admin)).toMatchObject([
    { lunches: 2, snacks: 2, special: [{ name: 'Alba', allergies: 'Œuf' }], hidden: 0 },
  ]);
  expect(await groups(stranger)).toMatchObject([{ lunches: 2, special: [], hidden: 1 }]);
});

test('a child who was not planned still counts for the lunch that they had', async ({ given, clock }) => {
  const admin = await given.admin();
  const child = await given.child();
  clock.set('2026-12-15T15:00:00+01:00');
  await record(admin, child, 'arrival', '2026-12-15T09:00:00+01:00');
  expect((await admin.read('/api/meals')).groups).toMatchObject([{ lunches: 1, snacks: 1 }]);
  await record(admin, child, 'departure', '2026-12-15T14:00:00+01:00');
  expect((await admin.read('/api/meals')).groups).toMatchObject([{ lunches: 1, snacks: 0 }]);
});

test('parents read the week’s menu', async ({ given }) => {
  const admin = await given.admin();
  const mother = await given.parent();
  await succeeded(admin.put('/api/menus/2026-12-17', { lunch: 'Gratin' }));
  await succeeded(admin.put('/api/menus/2026-12-17', { snack: 'Compote' }));
  expect(await mother.read('/api/menus?date=2026-12-14')).toContainEqual({
    date: '2026-12-17',
    lunch: 'Gratin',
    snack: 'Compote',
  });
});
