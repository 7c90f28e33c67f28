import * as fc from 'fast-check';
import { addDays } from '#contract/days.ts';
import { timeOfMinute } from '#contract/hours.ts';
import { expect, test } from '#test/support/api.ts';
import { record } from '#test/support/attendance.ts';
import { succeeded } from '#test/support/client.ts';
import { addSection, openOn, placeIn, planDay } from '#test/support/sections.ts';

const monday = '2027-01-04';
const weekdays = [1, 2, 3, 4, 5];
const termsOf = (firstDay, lastDay, days, start = '08:00', end = '18:00') => ({
  firstDay,
  lastDay,
  tariff: 'hourly',
  hourlyRate: 5,
  weeks: [openOn(days, start, end)],
});
const quote = (admin, terms) =>
  admin.read(`/api/contracts/quote?${new URLSearchParams({ ...terms, weeks: JSON.stringify(terms.weeks) })}`);

test('a child who leaves at 12:00 and one who arrives then share a place, and a day without hours takes the opening hours', async ({
  given,
}) => {
  const admin = await given.admin();
  await given.settings({ places: 2, openingHours: openOn(weekdays, '11:00', '13:00') });
  await planDay(admin, await given.child(), monday, '11:00', '12:00');
  await planDay(admin, await given.child(), monday, '12:00', '13:10');
  await planDay(admin, await given.child(), monday);
  await given.settings({ places: 3, placesFrom: '2027-01-05' });

  const { days } = await admin.read(`/api/occupancy?start=${monday}&end=2027-01-09`);
  expect(days[0].slots.map(({ time, booked, places }) => `${time} ${booked}/${places}`)).toEqual([
    '11:00 2/2',
    '11:30 2/2',
    '12:00 2/2',
    '12:30 2/2',
    '13:00 1/2',
  ]);
  expect([days[1].slots[0], days[5].slots]).toEqual([{ time: '11:00', booked: 0, places: 3 }, []]);
});

test('occupancy equals a count made minute by minute', async ({ given }) => {
  const span = fc
    .tuple(fc.integer({ min: 84, max: 215 }), fc.integer({ min: 1, max: 60 }))
    .map(([from, length]) => [from * 5, (from + length) * 5]);
  const day = fc.record({
    stay: fc.option(span, { freq: 4 }),
    isPlanned: fc.nat(4),
    isAbsent: fc.nat(5).map((it) => it === 0),
  });
  const child = fc.record({
    section: fc.nat(2),
    movesOn: fc.nat(4),
    days: fc.array(day, { minLength: 4, maxLength: 4 }),
  });
  const lives = fc.sample(child, { seed: 19, numRuns: 24 });

  const admin = await given.admin();
  await given.settings({ openingHours: openOn(weekdays, '07:45', '18:15') });
  await succeeded(admin.post('/api/closures', { firstDay: addDays(monday, 3) }));
  const sections = [await addSection(admin, 'A', 5), await addSection(admin, 'B', 6), { id: null }];
  for (const { section, movesOn, days } of lives) {
    const made = await given.child();
    await placeIn(admin, made, sections[section]);
    await placeIn(admin, made, sections[(section + 1) % 3], addDays(monday, movesOn));
    for (const [rank, { stay, isPlanned, isAbsent }] of days.entries()) {
      const date = addDays(monday, rank);
      if (isPlanned) await planDay(admin, made, date, ...(stay ?? []).map(timeOfMinute));
      if (isAbsent)
        await succeeded(
          admin.post('/api/absences', { childId: made.id, firstDay: date, lastDay: date, reason: 'illness' }),
        );
    }
  }

  const countAt = (rank, minute, wanted) =>
    lives.filter(({ section, movesOn, days }) => {
      const { stay, isPlanned, isAbsent } = days[rank];
      const [from, to] = stay ?? [465, 1095];
      const isThere = rank < 3 && isPlanned && !isAbsent && from <= minute && minute < to;
      return isThere && (wanted === undefined || wanted === (rank < movesOn ? section : (section + 1) % 3));
    }).length;

  for (const wanted of [undefined, 0, 1]) {
    const filter = wanted === undefined ? '' : `&sectionId=${sections[wanted].id}`;
    const { days } = await admin.read(`/api/occupancy?start=${monday}&end=${addDays(monday, 3)}${filter}`);
    for (const [rank, { slots }] of days.entries()) {
      const naive = Array.from({ length: 48 }, (_, half) =>
        Math.max(...Array.from({ length: 30 }, (__, minute) => countAt(rank, half * 30 + minute, wanted))),
      );
      expect(
        naive.map((_, half) => slots.find(({ time }) => time === timeOfMinute(half * 30))?.booked ?? 0),
      ).toEqual(naive);
      expect(naive.some((count) => count > 0)).toBe(rank < 3);
    }
  }
});

test('a quote, an amendment, bulk planning, one day and a move all name the first moment at fault', async ({
  given,
}) => {
  const admin = await given.admin();
  const [babies, toddlers] = [await addSection(admin, 'Bébés', 1), await addSection(admin, 'Moyens', 5)];
  const [first, second] = [await given.child(), await given.child({ name: 'Noé' })];
  await given.contract(first, {
    ...termsOf('2027-02-01', '2027-06-30', [2], '12:00', '18:00'),
    sectionId: babies.id,
  });
  const fault = {
    warnings: expect.arrayContaining(['over_capacity']),
    overCapacity: {
      date: '2027-02-02',
      time: '12:00',
      booked: 2,
      places: 1,
      section: { id: babies.id, name: 'Bébés' },
    },
  };

  const mornings = {
    ...termsOf(monday, '2027-06-30', [1, 2], '08:00', '12:00'),
    childId: second.id,
    sectionId: babies.id,
  };
  const longer = { ...mornings, weeks: [openOn([1, 2], '08:00', '12:15')] };
  expect(await quote(admin, mornings)).not.toHaveProperty('overCapacity');
  expect(await quote(admin, longer)).toMatchObject(fault);

  const { id } = await succeeded(admin.post('/api/contracts', mornings));
  expect(await quote(admin, { ...longer, amendsId: id })).toMatchObject(fault);
  expect(await admin.read(`/api/occupancy/day?childId=${second.id}&date=2027-02-02`)).toMatchObject(fault);
  expect(await succeeded(admin.post(`/api/contracts/${id}/amendments`, longer))).toMatchObject(fault);
  await succeeded(
    admin.post('/api/assignments/remove', { childIds: [second.id], start: monday, end: '2027-06-30' }),
  );

  const range = { childIds: [second.id], start: monday, end: '2027-03-01', weekdays: [2] };
  expect(await admin.read(`/api/assignments/range/preview?${new URLSearchParams(range)}`)).toMatchObject(
    fault,
  );
  expect(await succeeded(admin.post('/api/assignments/range', range))).toMatchObject({ ...fault, count: 8 });

  await placeIn(admin, second, toddlers, '2027-01-05');
  expect(
    await admin.read(`/api/occupancy/move?childIds=${second.id}&sectionId=${babies.id}&from=2027-01-06`),
  ).toMatchObject(fault);
});

test('a full centre says when there is room, and what fits sooner', async ({ given }) => {
  const admin = await given.admin();
  const babies = await addSection(admin, 'Bébés', 1, { maxMonths: 24 });
  const child = await given.child({ birthDate: '2024-05-01' });
  await given.contract(child, {
    ...termsOf('2026-12-01', '2027-04-30', [1, 2], '08:00', '13:00'),
    sectionId: babies.id,
  });
  const ask = (days) =>
    admin.read(`/api/occupancy/room?weekdays=${days}&from=2027-03-01&birthDate=2026-12-01`);

  const room = await ask('1,2,4');
  // If the family renews, the place is free once the child starts school.
  expect(room).toMatchObject({
    isFree: false,
    offer: { firstDate: '2027-04-29', firstDateIfRenewed: '2027-09-02', sectionId: babies.id },
  });
  expect(
    room.alternatives.map(({ weekdays: days, hours, firstDate }) => [days.join(''), hours?.start, firstDate]),
  ).toEqual([
    ['345', undefined, '2027-03-03'],
    ['124', '13:00', '2027-03-01'],
    ['4', undefined, '2027-03-04'],
  ]);
  expect(await ask('3,5')).toMatchObject({
    isFree: true,
    offer: { firstDate: '2027-03-03' },
    alternatives: [],
  });
  expect(
    await admin.read('/api/occupancy/room?weekdays=3&from=2027-03-01&birthDate=2023-01-01'),
  ).toMatchObject({ obstacle: 'no_section', offer: null });
  expect(await ask('6')).toMatchObject({ closedWeekdays: [6], offer: null });

  const [, { months }] = await admin.read('/api/occupancy/outlook');
  expect(months).toHaveLength(18);
  expect([2, 6, 9].map((rank) => months[rank])).toEqual([
    { month: '2027-02', places: 1, signed: 0.2, renewed: 0.2 },
    { month: '2027-06', places: 1, signed: 0, renewed: 0.2 },
    { month: '2027-09', places: 1, signed: 0, renewed: 0 },
  ]);
});

test('a summer closure and alternate weeks do not change who is expected to renew', async ({ given }) => {
  const admin = await given.admin();
  await given.settings({ places: 2 });
  await succeeded(admin.post('/api/closures', { firstDay: '2027-08-02', lastDay: '2027-08-22' }));
  const year = termsOf('2026-12-01', '2027-08-31', weekdays);
  await given.contract(await given.child({ birthDate: '2026-06-01' }), year);
  await given.contract(await given.child({ birthDate: '2026-06-01' }), {
    ...year,
    weeks: [...year.weeks, []],
  });
  const [{ months }] = await admin.read('/api/occupancy/outlook');
  expect(months.find(({ month }) => month === '2028-02')).toMatchObject({ signed: 0, renewed: 1.5 });
});

test('the week and the history give planned and real times, and a nanny only her own rows', async ({
  given,
  clock,
}) => {
  const admin = await given.admin();
  await given.settings({ places: 1, openingHours: openOn([1], '08:00', '18:00') });
  const [babies, toddlers] = [await addSection(admin, 'Bébés', 1), await addSection(admin, 'Moyens', 5)];
  const nanny = await given.nanny({ sectionIds: [babies.id] });
  for (const [name, section] of [
    ['Zoé', babies],
    ['Noé', toddlers],
  ]) {
    const child = await given.child({ name });
    await placeIn(admin, child, section);
    await planDay(admin, child, '2026-12-14', '08:00', '14:00');
    await record(admin, child, 'arrival', '2026-12-14T08:10:00+01:00');
    await record(admin, child, 'departure', `2026-12-14T${name === 'Zoé' ? '12:10' : '13:10'}:00+01:00`);
  }
  await succeeded(
    admin.post('/api/shifts', {
      personId: nanny.id,
      date: '2026-12-14',
      arrival: '08:00',
      departure: '18:00',
    }),
  );

  const { groups, totals } = await nanny.read(`/api/week?date=${clock.now().toISOString()}`);
  expect(groups).toMatchObject([
    {
      rows: [
        {
          child: { name: 'Zoé' },
          days: [{ assignment: { hours: [{ end: '14:00' }] }, visits: [{ start: '08:10', end: '12:10' }] }],
        },
      ],
      totals: [{ count: 1, places: 1, requiredAdults: 1 }],
    },
    { rows: [], totals: [{ count: 1, places: 5 }] },
  ]);
  expect(totals).toEqual([{ date: '2026-12-14', count: 2, places: 1, requiredAdults: 2 }]);

  expect(await admin.read('/api/occupancy/history?start=2026-12-14&end=2026-12-14')).toMatchObject([
    {
      offeredHours: 10,
      plannedHours: 12,
      realHours: 9,
      days: [
        {
          peakLimit: 1,
          planned: { peak: 2 },
          real: { peak: 2 },
          ratio: { shortMinutes: 300, time: '08:10', children: 2, adults: 1, requiredAdults: 2 },
        },
      ],
    },
  ]);
  // The report's December has the two Mondays so far, of 10 hours and one place.
  expect((await admin.read('/api/allowances/report/2026')).months).toMatchObject([
    { openDays: 2, openingHours: 10, attendedHours: 10, occupancy: 50 },
  ]);
});

test('a guardian’s calendar has the hours', async ({ given }) => {
  const [admin, mother] = [await given.admin(), await given.parent()];
  const child = await given.child({ parentId: mother.id });
  await given.settings({ openingHours: openOn(weekdays, '07:30', '18:30') });
  await planDay(admin, child, monday, '09:00', '12:00');
  await planDay(admin, child, '2027-01-05');
  const { url } = await succeeded(mother.post('/api/calendar-link'));
  const feed = await (await fetch(url)).text();
  expect(feed.match(/DT(START|END):\w+/g)).toEqual([
    'DTSTART:20270104T080000Z',
    'DTEND:20270104T110000Z',
    'DTSTART:20270105T063000Z',
    'DTEND:20270105T173000Z',
  ]);
});
