import { expect, test } from '#test/support/api.ts';
import { record } from '#test/support/attendance.ts';
import { succeeded } from '#test/support/client.ts';
import { textOfPdf } from '#test/support/pdf.ts';
import { addSection, placeIn, planDay } from '#test/support/sections.ts';

const namesOf = (people) => people.map(({ name }) => name);

async function creche(given) {
  const admin = await given.admin();
  const [babies, toddlers] = [
    await addSection(admin, 'Bébés', 2, { maxMonths: 14 }),
    await addSection(admin, 'Moyens', 8, { minMonths: 14 }),
  ];
  const [ines, karim] = [
    await given.nanny({ name: 'Inès Morel', sectionIds: [babies.id] }),
    await given.nanny({ name: 'Karim Haddad', sectionIds: [toddlers.id] }),
  ];
  const mother = await given.parent();
  const child = await given.child({ parentId: mother.id });
  await placeIn(admin, child, babies);
  return { admin, babies, toddlers, ines, karim, mother, child };
}

test('a nanny has the children of her sections, until the day that they move up', async ({
  given,
  clock,
}) => {
  const { admin, toddlers, ines, karim, mother, child } = await creche(given);
  await placeIn(admin, child, toddlers, '2026-12-17');
  const statuses = async () => [
    (await ines.get(`/api/children/${child.id}/safety`)).status,
    (await karim.get(`/api/children/${child.id}/safety`)).status,
  ];
  expect(await statuses()).toEqual([200, 404]);
  expect((await mother.read('/api/children'))[0].section).toMatchObject({ name: 'Bébés' });
  expect(namesOf(await mother.read('/api/nannies'))).toEqual(['Inès Morel']);

  await planDay(admin, child, '2026-12-16', '08:00', '17:00');
  expect(await ines.read(`/api/assignments?nannyId=${ines.id}`)).toMatchObject([
    { nanny: null, hours: [{ start: '08:00' }] },
  ]);
  await succeeded(
    mother.post('/api/day-notices', { childId: child.id, kind: 'note', date: '2026-12-16', note: 'Doudou' }),
  );
  expect([
    (await ines.read('/api/notifications')).total,
    (await karim.read('/api/notifications')).total,
  ]).toEqual([1, 0]);

  clock.set('2026-12-17T09:00:00+01:00');
  expect(await statuses()).toEqual([404, 200]);
  // An entry that waited on her phone is still hers to send.
  await record(ines, child, 'arrival', '2026-12-16T08:00:00+01:00');
});

test('only an admin chooses a nanny’s sections, which pass to her replacement', async ({ given }) => {
  const { admin, babies, toddlers, ines, karim, child } = await creche(given);
  expect((await karim.put(`/api/nannies/${karim.id}`, { sectionIds: [babies.id] })).status).toBe(403);
  await succeeded(karim.put(`/api/nannies/${karim.id}`, { sectionIds: [toddlers.id], experience: 3 }));
  expect((await karim.get(`/api/children/${child.id}`)).status).toBe(404);

  await succeeded(admin.delete(`/api/nannies/${ines.id}?replacementId=${karim.id}`));
  expect((await karim.get(`/api/children/${child.id}`)).status).toBe(200);
});

test('bad input is refused by its cause, and changes nothing', async ({ given }) => {
  const { admin, babies, toddlers, child } = await creche(given);
  const other = await given.child({ name: 'Noé' });
  const before = [await admin.read('/api/sections'), await admin.read('/api/placements')];
  const answers = [
    await admin.post('/api/placements', {
      childIds: [other.id, child.id],
      sectionId: toddlers.id,
      from: '2026-01-01',
    }),
    await admin.delete(`/api/sections/${babies.id}`),
    await admin.post('/api/sections', { name: 'bebes', places: 3 }),
    await admin.put(`/api/sections/${toddlers.id}`, { maxMonths: 12 }),
    await admin.put(`/api/children/${child.id}`, { entryDate: '2027-02-01', exitDate: '2027-01-01' }),
    await admin.put('/api/centers/settings', {
      openingHours: [{ weekday: 1, start: '18:00', end: '08:00' }],
    }),
  ];
  expect(answers.map(({ status, body }) => `${status} ${body.code}`)).toEqual([
    '409 placements_overlap',
    '409 section_in_use',
    '409 section_name_taken',
    '400 ages_reversed',
    '400 exit_before_entry',
    '400 hours_reversed',
  ]);
  expect([await admin.read('/api/sections'), await admin.read('/api/placements')]).toEqual(before);
});

test('a centre that deletes its last section is as it was without', async ({ given }) => {
  const [admin, child] = [await given.admin(), await given.child()];
  const section = await addSection(admin, 'Bébés', 5);
  await placeIn(admin, child, section);
  await placeIn(admin, child, { id: null }, '2026-12-15');
  expect((await admin.read('/api/user/me')).center.hasSections).toBe(true);
  await succeeded(admin.delete(`/api/sections/${section.id}`));
  expect((await admin.read('/api/user/me')).center.hasSections).toBe(false);
  expect(await admin.read(`/api/children/${child.id}`)).not.toHaveProperty('section');
});

test('the ratio, the roll and the attendance sheet know the sections', async ({ given, clock }) => {
  const { admin, babies, toddlers, ines, child } = await creche(given);
  const older = await given.child({ name: 'Noé Garnier' });
  await placeIn(admin, older, toddlers);
  for (const who of [child, older]) await record(admin, who, 'arrival', clock.now());
  await succeeded(ines.post('/api/staffing/check-in', {}));

  expect(await ines.read('/api/staffing')).toMatchObject({
    places: 10,
    requiredAdults: 2,
    sections: [
      { children: 1, adults: 1, requiredAdults: 1 },
      { children: 1, adults: 0, requiredAdults: 1 },
    ],
  });
  expect((await ines.read('/api/staffing/roll')).children).toMatchObject([
    { name: 'Noé G.', sectionId: toddlers.id },
    { sectionId: babies.id },
  ]);
  const sheet = await textOfPdf((await admin.get(`/api/staffing/sheet?sectionId=${toddlers.id}`)).bytes);
  expect([
    sheet.includes('Moyens'),
    sheet.includes('Noé'),
    sheet.includes('Zoé'),
    sheet.includes('Inès'),
  ]).toEqual([true, true, false, false]);
});

test('a section’s nanny can neither keep a child past their move nor archive them, and the next team sees them coming', async ({
  given,
}) => {
  const { admin, toddlers, ines, karim, child } = await creche(given);
  await placeIn(admin, child, toddlers, '2026-12-17');
  expect(
    (await ines.post('/api/assignments', { childId: child.id, nannyId: ines.id, date: '2027-08-30' })).status,
  ).toBe(400);
  expect((await ines.delete(`/api/children/${child.id}`)).status).toBe(403);

  for (const date of ['2026-12-16', '2026-12-17']) await planDay(ines, child, date);
  const [babies, { rows }] = (await karim.read('/api/week')).groups;
  expect([babies.rows, rows[0].days.flatMap(({ assignment }) => assignment?.date ?? [])]).toEqual([
    [],
    ['2026-12-17'],
  ]);
});

test('changing a section’s places leaves the centre’s past as it was', async ({ given }) => {
  const { admin, toddlers } = await creche(given);
  for (const places of [3, 4]) await succeeded(admin.put(`/api/sections/${toddlers.id}`, { places }));
  const { days } = await admin.read('/api/occupancy?start=2026-12-14&end=2026-12-15');
  expect(days.map(({ slots }) => slots[0].places)).toEqual([10, 6]);
});
