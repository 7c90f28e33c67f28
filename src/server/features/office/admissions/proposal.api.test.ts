import { weekOf } from '#test/support/given.ts';
import { test } from '#test/support/api.ts';
import { succeeded } from '#test/support/client.ts';
import { addRequest, schoolYear } from '#test/support/admissions.ts';
import { formWith } from '#test/support/files.ts';
import { expect } from 'vitest';
import { addSection } from '#test/support/sections.ts';

const september = { from: '2027-09-06', until: '2027-10-03' };
const days = (weekdays, start = '08:00', end = '18:00') => ({ weeks: [weekOf(weekdays, start, end)] });
const propose = (admin, period = september) => succeeded(admin.post('/api/admissions/proposal', period));

test('priority comes before hours, and the director pins or excludes', async ({ given }) => {
  const admin = await given.admin();
  await addSection(admin, 'Tous', 1);
  const [first, early, late, urgent] = [
    await addRequest(admin, days([2, 3])),
    await addRequest(admin, days([1, 2])),
    await addRequest(admin, days([3, 4, 5])),
    await addRequest(admin, { ...days([5], '08:00', '12:00'), priority: 1 }),
  ];
  const pin = ({ id }, value) => succeeded(admin.put(`/api/applications/${id}/pin`, { pin: value }));

  const proposal = await propose(admin);
  expect(proposal).toMatchObject({ applicationIds: [first.id, urgent.id], hours: 96, isOptimal: true });
  expect(proposal.leftOut.at(-1)).toMatchObject({
    id: late.id,
    cause: 'full',
    full: [
      { weekday: 3, part: 'day' },
      { weekday: 5, part: 'morning' },
    ],
    fittingWeekdays: [1, 4],
  });
  await pin(urgent, 'excluded');
  expect(await propose(admin)).toMatchObject({
    applicationIds: [early.id, late.id],
    hours: 200,
    inOrder: { count: 1, hours: 80 },
    occupancy: [{ capacity: 200, before: 0, inOrder: 80, after: 200 }, {}],
  });
  await pin(first, 'pinned');
  expect((await propose(admin)).applicationIds).toEqual([first.id]);
});

test('it follows departures, ages and held offers, and an absence frees nothing', async ({ given }) => {
  const admin = await given.admin();
  const babies = await addSection(admin, 'Bébés', 1, { minMonths: 0, maxMonths: 12 });
  const bigs = await addSection(admin, 'Grands', 1, { minMonths: 12, maxMonths: 48 });
  const child = await given.child({ birthDate: '2025-06-01' });
  await given.contract(child, {
    sectionId: bigs.id,
    firstDay: '2027-09-01',
    lastDay: '2027-11-30',
    ...days([2]),
  });
  await succeeded(
    admin.post('/api/absences', { childId: child.id, firstDay: '2027-09-01', lastDay: '2027-11-30' }),
  );
  const period = { from: '2027-09-01', until: '2028-02-29' };
  const [movesEarly, movesLate] = [
    await addRequest(admin, { birthDate: '2026-10-01', priority: 1 }),
    await addRequest(admin, { birthDate: '2026-12-01' }),
  ];

  const proposal = await propose(admin, period);
  expect(proposal.chosen).toMatchObject([{ id: movesLate.id, sectionIds: [babies.id, bigs.id] }]);
  expect(proposal.leftOut).toMatchObject([{ id: movesEarly.id, cause: 'full' }]);
  expect((await propose(admin, { ...period, assumesRenewals: true })).applicationIds).toEqual([]);

  await succeeded(admin.post('/api/admissions/offers', { offers: proposal.chosen, assumesRenewals: false }));
  const next = await addRequest(admin, { birthDate: '2026-12-10', ...days([1]), until: '2027-11-30' });
  const older = await addRequest(admin, { birthDate: '2025-01-01', ...days([2]), from: '2027-12-01' });
  expect((await propose(admin, period)).applicationIds).toEqual([]);
  expect((await admin.post('/api/admissions/offers', { offers: [older] })).body.code).toBe('no_room');
  expect((await admin.read(`/api/occupancy/day?childId=${child.id}&date=2028-01-04`)).warnings).toEqual([
    'over_capacity',
  ]);
  await succeeded(admin.put(`/api/applications/${movesLate.id}/status`, { status: 'withdrawn' }));
  expect((await propose(admin, period)).applicationIds).toEqual([next.id, older.id]);
});

test('twins come together on the same days, or not at all', async ({ given }) => {
  const admin = await given.admin();
  await given.settings({ places: 2 });
  await addRequest(admin, { ...days([1]), priority: 1 });
  const flexible = { ...days([1, 2, 3]), daysAWeek: 2 };
  const twin = await addRequest(admin, { ...flexible, comesTogether: true });
  await addRequest(admin, { ...flexible, siblingOf: twin.id });

  expect((await propose(admin)).chosen.map(({ weeks }) => weeks[0].map(({ weekday }) => weekday))).toEqual([
    [1],
    [2, 3],
    [2, 3],
  ]);
  await addRequest(admin, { ...days([2]), priority: 1 });
  expect((await propose(admin)).leftOut.map(({ cause }) => cause)).toEqual(['sibling', 'sibling']);
});

test('each score is explained, sets its level by the bands, and counts a sibling only once an admin has linked the family', async ({
  given,
}) => {
  const [admin, parent] = [await given.admin(), await given.parent()];
  await given.child({ parentId: parent.id });
  await given.settings({ city: 'Saint-Étienne' });
  const guardian = { name: 'A. Lefèvre', email: parent.email };
  const request = await addRequest(admin, {
    guardians: [guardian],
    city: 'saint etienne',
    requestedOn: '2026-09-10',
  });
  expect(request).toMatchObject({
    score: 23,
    level: 1,
    matches: [[{ id: parent.id }]],
    scoring: [
      { criterion: 'town', points: 20 },
      { criterion: 'month', count: 3 },
    ],
  });

  const linked = await succeeded(
    admin.put(`/api/applications/${request.id}`, { guardians: [{ ...guardian, knownId: parent.id }] }),
  );
  expect(linked).toMatchObject({ score: 43, level: 2, city: 'saint etienne', until: schoolYear.until });
  expect(
    (await addRequest(admin, { childName: 'Bébé Lefèvre', birthDate: '2026-10-20', guardians: [guardian] }))
      .duplicates,
  ).toEqual(['Iris Fabre (1)']);
});

test('a list is imported whole or not at all, and once', async ({ given }) => {
  const admin = await given.admin();
  const send = (...lines) => {
    const head =
      "Prénom;Nom;Date de naissance;Date d'entrée souhaitée;Lundi;Mardi;Jours par semaine;Date de la demande;Parent;E-mail parent";
    return succeeded(
      admin.post(
        '/api/applications/import',
        formWith('file', Buffer.from([head, ...lines].join('\r\n'), 'latin1'), { name: 'liste.csv' }),
      ),
    );
  };
  const twins = ['Iris', 'Léon'].map(
    (name) =>
      `${name};FABRE;13/03/2027;01/09/2027;8h-18h;8h30-17h;1;20/11/2026;Camille Fabre;camille@example.org`,
  );

  expect(await send(...twins, 'Hugo;Joly;13/03/2026;;8h-18h;;;;;')).toMatchObject({
    added: 0,
    problems: [{ line: 4, code: 'no_start' }],
  });
  expect([await send(...twins), await send(...twins)]).toMatchObject([
    { added: 2, problems: [], warnings: [] },
    { added: 0, known: 2 },
  ]);
  const [iris, leon] = await admin.read('/api/applications');
  expect(leon).toMatchObject({
    childName: 'Léon Fabre',
    familyId: iris.familyId,
    daysAWeek: 1,
    requestedOn: '2026-11-20',
    until: '2030-08-31',
    status: 'waiting',
  });
});
