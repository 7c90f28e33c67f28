import { weekOf } from '#test/support/given.ts';
import { workedMinutes } from '#contract/features/care/rota/rules.ts';
import { succeeded } from '#test/support/client.ts';
import { randomUUID } from 'node:crypto';
import { planDay } from '#test/support/sections.ts';
import { expect } from 'vitest';
import { test } from '#test/support/api.ts';
import { monday, morningCreche, saveRota, shiftOf } from '#test/support/rota.ts';

const mornings = (people, date = monday) => people.map((nanny) => shiftOf(nanny, date, '08:00', '12:00'));
const todoOf = async (admin, kind) =>
  (await admin.read('/api/todo')).items.find((item) => item.kind === kind)?.count ?? 0;
const newsOf = async (nanny) =>
  (await nanny.read('/api/notifications')).items.map(({ title, body }) => `${title}: ${body}`);

test('a proposal covers the children, keeps to the contracts, says what is missing, and saves nothing', async ({
  given,
}) => {
  const { admin, child, team } = await morningCreche(given, { names: ['Ana', 'Bea'] });
  await planDay(admin, child, '2026-12-22', '08:15', '11:40');
  await succeeded(
    admin.post('/api/staff-leave', {
      nannyId: team[1].id,
      kind: 'training',
      firstDay: '2026-12-22',
      lastDay: '2026-12-22',
    }),
  );
  const { shifts, gaps } = await succeeded(admin.post('/api/rota/proposal', { week: monday }));
  expect(gaps).toEqual([{ date: '2026-12-22', start: '08:15', end: '11:40', missing: 1 }]);
  // Friday is Christmas Day.
  expect(team.map(({ id }) => workedMinutes(shifts.filter(({ nannyId }) => nannyId === id)) / 60)).toEqual([
    16, 12,
  ]);
  expect((await admin.read(`/api/rota/weeks/${monday}`)).shifts).toEqual([]);
  expect((await admin.post('/api/rota/proposal', { week: '2026-12-22' })).body.code).toBe('not_a_monday');
});

test('an overlap or leave is refused, a broken rule is told first, and a stale week is not saved', async ({
  given,
}) => {
  const {
    admin,
    team: [ana, bea, cleo],
  } = await morningCreche(given);
  await succeeded(
    admin.post('/api/staff-leave', { nannyId: cleo.id, kind: 'holiday', firstDay: monday, lastDay: monday }),
  );
  const refusalOf = async (shifts, more) => (await saveRota(admin, shifts, more)).body;
  expect(
    await refusalOf([...mornings([ana]), shiftOf(ana, monday, '11:00', '13:00')], { insist: true }),
  ).toMatchObject({ code: 'shifts_overlap' });
  expect((await refusalOf(mornings([cleo]), { insist: true })).error).toMatch(
    /^Cleo, lundi 21 décembre.*absence/,
  );
  const long = [shiftOf(ana, monday, '07:00', '18:00'), shiftOf(bea, monday, '09:00', '12:00')];
  expect((await refusalOf(long)).flags.map(({ rule }) => rule)).toEqual(['two_adults', 'day_hours', 'break']);
  expect(await succeeded(saveRota(admin, long, { insist: true, version: 0 }))).toMatchObject({
    version: 1,
    hasUnpublished: true,
  });
  expect(await refusalOf(mornings([ana, bea]), { version: 0 })).toMatchObject({ code: 'week_changed' });
  expect(await ana.read(`/api/rota?week=${monday}`)).toMatchObject({ isPublished: false, shifts: [] });
});

test('publishing tells each of her own changes, and reaches her calendar', async ({ given }) => {
  const {
    admin,
    team: [ana, bea, cleo],
  } = await morningCreche(given);
  await succeeded(saveRota(admin, mornings([ana, bea]), { publish: true }));
  await succeeded(saveRota(admin, mornings([ana, cleo]), { publish: true }));
  await succeeded(saveRota(admin, [...mornings([ana, cleo]), ...mornings([ana], '2026-12-22')]));
  expect(await newsOf(ana)).toEqual(['Vos horaires sont publiés: Lundi 21 décembre, 08:00–12:00']);
  expect(await newsOf(bea)).toContain('Vos horaires ont changé: Lundi 21 décembre, repos');
  const { url } = await succeeded(ana.post('/api/calendar-link'));
  const feed = (await given.visitor().get(new URL(url).pathname)).bytes.toString();
  expect(feed.match(/SUMMARY:Travail/g)).toHaveLength(1);
  expect(feed).toContain('DTSTART:20261221T070000Z');
});

test('leave is asked for, weighed and answered, and colleagues see only that she is away', async ({
  given,
}) => {
  const {
    admin,
    team: [ana, bea],
  } = await morningCreche(given, { names: ['Ana', 'Bea'] });
  await succeeded(saveRota(admin, mornings([ana, bea]), { publish: true }));
  const asked = { kind: 'training', firstDay: monday, lastDay: '2026-12-22' };
  const { id, status } = await succeeded(ana.post('/api/staff-leave', asked));
  expect([
    status,
    await todoOf(admin, 'staff_leave_to_answer'),
    await todoOf(admin, 'rota_uncovered'),
  ]).toEqual(['asked', 1, 0]);
  expect((await ana.post('/api/staff-leave', asked)).body.code).toBe('leave_overlaps');
  expect((await bea.post('/api/staff-leave', { ...asked, nannyId: ana.id })).status).toBe(403);
  expect(await admin.read(`/api/staff-leave/${id}/impact`)).toEqual({
    gaps: [{ date: monday, start: '08:00', end: '12:00', missing: 1 }],
    shortDays: [{ date: monday, required: 2, left: 1 }],
  });

  await succeeded(admin.post(`/api/staff-leave/${id}/answer`, { status: 'accepted' }));
  expect((await admin.post(`/api/staff-leave/${id}/answer`, { status: 'declined' })).status).toBe(409);
  expect((await ana.delete(`/api/staff-leave/${id}`)).status).toBe(409);
  expect(await todoOf(admin, 'rota_uncovered')).toBe(1);
  const seen = await bea.read(`/api/rota?week=${monday}`);
  expect([seen.people[0].awayOn, seen.shifts.length]).toEqual([[monday, '2026-12-22'], 1]);
  const all = [
    seen,
    await bea.read('/api/staff-leave'),
    await bea.read('/api/rota/hours'),
    await bea.read('/api/nannies'),
  ];
  expect(JSON.stringify(all)).not.toMatch(/:"training"/);
  expect((await bea.read('/api/nannies')).find((it) => it.id === ana.id) ?? {}).not.toHaveProperty(
    'weeklyHours',
  );

  await succeeded(admin.delete(`/api/staff-leave/${id}`));
  expect([
    (await bea.read(`/api/rota?week=${monday}`)).shifts.length,
    await todoOf(admin, 'rota_uncovered'),
  ]).toEqual([2, 0]);
});

test('someone is ill at ten: one colleague comes in from then, and nothing else moves', async ({ given }) => {
  const week = '2026-12-14';
  const today = '2026-12-15';
  const {
    admin,
    team: [ana, bea, cleo],
  } = await morningCreche(given, { date: today });
  const others = [...mornings([bea], today), ...mornings([bea, cleo], '2026-12-16')];
  await succeeded(saveRota(admin, [...mornings([ana], today), ...others], { publish: true }, week));
  await succeeded(ana.post('/api/staff-leave', { kind: 'illness', firstDay: today, lastDay: today }));
  expect((await admin.read(`/api/nannies/${ana.id}`)).availability).toBe('Maladie');
  expect(JSON.stringify(await newsOf(admin))).not.toMatch(/malad/i);
  const { shifts, gaps, couldCome } = await succeeded(admin.post('/api/rota/repair', { week }));
  expect(shifts).toHaveLength(4);
  expect(shifts).toEqual(
    expect.arrayContaining(
      [...others, shiftOf(cleo, today, '10:00', '12:00')].map((it) => expect.objectContaining(it)),
    ),
  );
  expect(gaps).toEqual([{ date: today, start: '08:00', end: '10:00', missing: 1 }]);
  expect(couldCome).toEqual([{ id: cleo.id, name: 'Cleo', date: today }]);
});

test('a published week that a new day leaves short goes on the to-do list, until it is published again', async ({
  given,
}) => {
  const { admin, child, team } = await morningCreche(given);
  await succeeded(saveRota(admin, mornings(team), { publish: true }));
  await planDay(admin, child, '2026-12-23', '09:00', '10:00');
  expect(await todoOf(admin, 'rota_uncovered')).toBe(1);
  await succeeded(saveRota(admin, mornings(team), { publish: true, insist: true }));
  expect(await todoOf(admin, 'rota_uncovered')).toBe(0);
});

test('availability follows leave and still sets it, and only an admin sets hours, from a day', async ({
  given,
  clock,
}) => {
  const admin = await given.admin();
  const nanny = await given.nanny({ weeklyHours: 35, availability: 'En_congé' });
  const path = `/api/nannies/${nanny.id}`;
  expect((await nanny.put(path, { weeklyHours: 40 })).status).toBe(403);
  await succeeded(admin.put(path, { weeklyHours: 28, termsFrom: '2027-01-04' }));
  clock.set('2026-12-17T09:00:00Z');
  const record = await succeeded(
    (await given.signIn(nanny.email)).put(path, { weeklyHours: 35, availability: 'Disponible' }),
  );
  expect([record.availability, record.workTerms.map(({ weeklyHours }) => weeklyHours)]).toEqual([
    'Disponible',
    [35, 28],
  ]);
  expect(await (await given.signIn(admin.email)).read('/api/staff-leave')).toMatchObject([
    { kind: 'holiday', firstDay: '2026-12-15', lastDay: '2026-12-16' },
  ]);
});

test('the month’s hours: breaks come off once, leave stands for the contract, and the balance runs on', async ({
  given,
}) => {
  const admin = await given.admin();
  const ana = await given.nanny({ name: '=Ana', weeklyHours: 35 });
  const breaks = [{ start: '12:00', end: '12:30' }];
  const days = ['2026-11-30', '2026-12-01', '2026-12-02'];
  await succeeded(
    saveRota(
      admin,
      days.map((date) => shiftOf(ana, date, '08:00', '16:00', { breaks })),
      { publish: true },
      days[0],
    ),
  );
  for (const [day, arrival, departure] of [
    [0, '08:00', '17:00'],
    [1, '08:00', '16:00'],
    [2, '08:00', '13:00'],
    [2, '13:45', '16:00'],
  ])
    await succeeded(admin.post('/api/shifts', { personId: ana.id, date: days[day], arrival, departure }));
  await succeeded(
    admin.post('/api/staff-leave', {
      nannyId: ana.id,
      kind: 'holiday',
      firstDay: '2026-12-03',
      lastDay: '2026-12-14',
    }),
  );

  // December has 23 weekdays of 7 hours. Eight are leave, and one is Christmas Day.
  expect(await ana.read('/api/rota/hours')).toMatchObject([
    {
      contracted: 23 * 420,
      planned: 900,
      worked: 450 + 435,
      breaks: 75,
      leave: 9 * 420,
      balance: 45,
      runningBalance: 90 + 45,
      leaveDays: { holiday: 8 },
    },
  ]);
  const fileOf = async (format) => (await admin.get(`/api/rota/hours/file?format=${format}`)).bytes;
  expect((await fileOf('csv')).toString()).toMatch(/'=Ana"?;"?161"?;"?15"?;"?14,75/);
  expect([
    (await fileOf('xlsx')).subarray(0, 2).toString(),
    (await fileOf('pdf')).subarray(0, 4).toString(),
  ]).toEqual(['PK', '%PDF']);
});

test('a tap that waited for the network keeps its time, and counts once', async ({ given }) => {
  const nanny = await given.nanny({ countsWithChildren: false });
  const tap = { id: randomUUID(), type: 'arrival', at: '2026-12-15T06:45:00Z' };
  for (const sent of [tap, tap, { id: randomUUID(), type: 'departure', at: '2026-12-15T08:30:00Z' }])
    await succeeded(nanny.post('/api/staffing/taps', sent));
  expect((await nanny.read('/api/staffing/team')).members[0].shifts).toMatchObject([
    { arrival: '07:45', departure: '09:30', withChildren: false },
  ]);
  expect((await nanny.post('/api/staffing/taps', { ...tap, at: '2026-12-01T08:00:00Z' })).body.code).toBe(
    'tap_too_old',
  );
});

test('her own availability is told to the admins, and cannot undo leave that has dates', async ({
  given,
}) => {
  const admin = await given.admin();
  const nanny = await given.nanny();
  const set = (availability) => nanny.put(`/api/nannies/${nanny.id}`, { availability });
  for (const availability of ['En_congé', 'En_congé', 'Disponible']) await succeeded(set(availability));
  expect((await newsOf(admin)).filter((news) => news.includes('équipe'))).toHaveLength(2);
  await succeeded(
    admin.post('/api/staff-leave', {
      nannyId: nanny.id,
      kind: 'training',
      firstDay: '2026-12-15',
      lastDay: '2026-12-31',
    }),
  );
  expect((await set('Disponible')).body.code).toBe('leave_stands');
  expect(await nanny.read('/api/rota/hours')).toMatchObject([{ leaveDays: { training: 12 } }]);
});

test('losing the qualified adult of a large crèche is a loss of cover', async ({ given }) => {
  const { admin, team } = await morningCreche(given);
  await given.settings({ places: 30 });
  for (const { id } of team.slice(1))
    await succeeded(
      admin.put(`/api/nannies/${id}`, {
        qualification: 'cap',
        unavailable: weekOf([3]),
        termsFrom: '2027-02-01',
      }),
    );
  await succeeded(saveRota(admin, mornings(team), { publish: true }));
  const { id } = await succeeded(
    team[0].post('/api/staff-leave', { kind: 'holiday', firstDay: monday, lastDay: monday }),
  );
  expect((await admin.read(`/api/staff-leave/${id}/impact`)).gaps).toHaveLength(1);
  await succeeded(admin.post(`/api/staff-leave/${id}/answer`, { status: 'accepted' }));
  expect(await todoOf(admin, 'rota_uncovered')).toBe(1);
});

test('going home ill, or not clocking out between two shifts, adds no hours, and none are owed before she came', async ({
  given,
}) => {
  const admin = await given.admin();
  const ana = await given.nanny({ weeklyHours: 35 });
  const week = '2026-12-07';
  const date = '2026-12-11';
  await succeeded(
    saveRota(
      admin,
      [shiftOf(ana, date, '08:00', '11:00'), shiftOf(ana, date, '14:00', '18:00')],
      { publish: true },
      week,
    ),
  );
  await succeeded(
    admin.post('/api/shifts', { personId: ana.id, date, arrival: '08:00', departure: '15:00' }),
  );
  await succeeded(
    admin.post('/api/staff-leave', { nannyId: ana.id, kind: 'illness', firstDay: date, lastDay: date }),
  );
  await succeeded(saveRota(admin, [], { publish: true }, week));
  expect((await admin.read('/api/rota/hours'))[0].days[0]).toMatchObject({
    date,
    worked: 240,
    breaks: 180,
    leave: 180,
    balance: 0,
  });
  expect(await admin.read('/api/rota/hours?month=2026-11')).toMatchObject([{ contracted: 0, leave: 0 }]);
});

test('of two saves, or two answers, at the same moment, one is kept and the other is told', async ({
  given,
}) => {
  const {
    admin,
    team: [ana, bea, cleo],
  } = await morningCreche(given);
  const saves = await Promise.all(
    [bea, cleo].map((other) => saveRota(admin, mornings([ana, other]), { version: 0, publish: true })),
  );
  expect(saves.map(({ status }) => status).toSorted()).toEqual([200, 409]);
  expect((await admin.read(`/api/rota/weeks/${monday}`)).shifts).toEqual(
    saves.find(({ status }) => status === 200).body.shifts,
  );

  const { id } = await succeeded(
    ana.post('/api/staff-leave', { kind: 'holiday', firstDay: monday, lastDay: monday }),
  );
  const answers = await Promise.all(
    ['accepted', 'declined'].map((status) => admin.post(`/api/staff-leave/${id}/answer`, { status })),
  );
  expect(answers.map(({ status }) => status).toSorted()).toEqual([200, 409]);
});
