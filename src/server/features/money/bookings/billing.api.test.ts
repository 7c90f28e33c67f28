import { weekOf } from '#test/support/given.ts';
import { twoHomes } from '#test/support/messages.ts';
import { test } from '#test/support/api.ts';
import { succeeded } from '#test/support/client.ts';
import { record } from '#test/support/attendance.ts';
import { expect } from 'vitest';

const tuesday = '2026-12-22';
const friday = '2026-12-18';
const december = { firstDay: '2026-12-01', lastDay: '2026-12-31' };

/** At 2 € an hour, unless the terms say otherwise. */
async function family(given, terms) {
  const admin = await given.admin();
  const parent = await given.parent();
  await given.settings({ places: 5, acceptsBookings: true, dailyRate: 20 });
  const child = await given.child({ parentId: parent.id });
  const contract = terms && (await given.contract(child, { ...december, ...terms }));
  const book = (date, start, end) =>
    succeeded(parent.post('/api/bookings', { childId: child.id, date, start, end }));
  return { admin, parent, child, contract, book };
}

const statementsOf = (admin) => admin.read('/api/payment-history/2026/12');
const totalOf = async (admin) => (await statementsOf(admin)).reduce((all, { total }) => all + total, 0);
const linesOf = async (admin) =>
  (await statementsOf(admin))[0].hourly[0].price.lines.map(({ kind, minutes, subtotal }) => [
    kind,
    minutes,
    subtotal,
  ]);

const mornings = { weeks: [weekOf([2], '08:00', '12:00')] };

test.for([
  ['an occasional contract', { kind: 'occasional', weeks: [] }, [friday, '09:00', '12:15'], 6.5],
  ['an occasional contract with hours', { kind: 'occasional', ...mornings }, [tuesday, '12:00', '14:00'], 4],
  ['a regular contract, on another day', mornings, [friday, '09:00', '12:00'], 6],
  ['a regular contract, after its hours', mornings, [tuesday, '14:00', '17:00'], 6],
  ['a price by the day', undefined, [friday, '09:00', '12:00'], 20],
  [
    'a day that a contract by the day already bills',
    { tariff: 'per_day', ...mornings },
    [tuesday, '12:00', '17:00'],
    0,
  ],
])(
  'on %s, a booking adds what was quoted, whether or not the child comes',
  async ([, terms, [date, start, end], price], { given, clock }) => {
    const { admin, child, book } = await family(given, terms);
    const before = await totalOf(admin);

    expect((await book(date, start, end)).price).toBe(price);
    expect(await totalOf(admin)).toBe(before + price);
    clock.set('2026-12-23T09:00:00Z');
    await record(admin, child, 'arrival', `${date}T${start}:00+01:00`);
    await record(admin, child, 'departure', `${date}T${end}:00+01:00`);
    expect(await totalOf(admin)).toBe(before + price);
  },
);

test('the invoice has its own line, and only the time beyond the booking is extra', async ({
  given,
  clock,
}) => {
  const { admin, child, book } = await family(given, mornings);
  await book(tuesday, '12:00', '14:00');
  clock.set('2026-12-23T09:00:00Z');
  await record(admin, child, 'arrival', `${tuesday}T08:00:00+01:00`);
  await record(admin, child, 'departure', `${tuesday}T14:20:00+01:00`);

  expect(await linesOf(admin)).toEqual([
    ['instalment', 1200, 40],
    ['booked', 120, 4],
    ['extra', 30, 1],
  ]);
});

test.for([
  ['its day is removed', ({ admin, day }) => admin.delete(`/api/assignments/${day.id}`), 0],
  [
    'its contract ends before it',
    ({ admin, contract }) => admin.post(`/api/contracts/${contract.id}/end`, { lastDay: '2026-12-16' }),
    0,
  ],
  [
    'its contract is amended',
    ({ admin, contract }) =>
      admin.post(`/api/contracts/${contract.id}/amendments`, { firstDay: '2026-12-16', hourlyRate: 2 }),
    6,
  ],
  [
    'its day is moved',
    ({ admin, day }) => admin.put(`/api/assignments/${day.id}`, { date: '2026-12-21' }),
    0,
  ],
  [
    'its day is shortened',
    ({ admin, day }) =>
      admin.put(`/api/assignments/${day.id}`, { hours: [{ start: '09:00', end: '10:00' }] }),
    2,
  ],
  [
    'its day is lengthened',
    ({ admin, day }) =>
      admin.put(`/api/assignments/${day.id}`, { hours: [{ start: '08:00', end: '18:00' }] }),
    6,
  ],
  ['the centre closes', ({ admin }) => admin.post('/api/closures', { firstDay: friday }), 0],
  [
    'the absence is excused',
    ({ admin, child }) => admin.post('/api/absences', { childId: child.id, firstDay: friday, excused: true }),
    0,
  ],
  [
    'the child is merely absent',
    ({ parent, child }) => parent.post('/api/absences', { childId: child.id, firstDay: friday }),
    6,
  ],
  [
    'another contract reserves its hours',
    async ({ admin, child }) =>
      admin.post('/api/contracts', {
        childId: child.id,
        tariff: 'hourly',
        hourlyRate: 2,
        firstDay: friday,
        lastDay: '2026-12-20',
        weeks: [weekOf([5], '08:00', '13:00')],
      }),
    10,
  ],
])('when %s, a booking of 6 € comes to the right amount', async ([, act, total], { given }) => {
  const story = await family(given, { kind: 'occasional', weeks: [] });
  await story.book(friday, '09:00', '12:00');
  const [day] = await story.admin.read(`/api/assignments?start=${friday}&end=${friday}`);

  await succeeded(act({ ...story, day }));
  expect(await totalOf(story.admin)).toBe(total);
});

test('in shared custody a booking goes on the contract of whoever asked, and never on the other’s', async ({
  given,
}) => {
  const { admin, mother, father, child } = await twoHomes(given);
  await given.settings({ acceptsBookings: true });
  await given.contract(child, { ...december, parentId: mother.id, weeks: [weekOf([2], '08:00', '12:00')] });
  await given.contract(child, {
    ...december,
    parentId: father.id,
    hourlyRate: 5,
    weeks: [weekOf([3], '08:00', '12:00')],
  });
  const book = (person, date, start, end) =>
    person.post('/api/bookings', { childId: child.id, date, start, end });
  const owed = async (parent) => (await parent.read('/api/payment-history/2026/12'))[0].total;
  const before = [await owed(mother), await owed(father)];

  expect((await succeeded(book(father, friday, '09:00', '12:00'))).price).toBe(15);
  expect([await owed(mother), await owed(father), (await mother.read('/api/bookings')).bookings]).toEqual([
    before[0],
    before[1] + 15,
    [],
  ]);
  for (const [person, date, code] of [
    [father, tuesday, 'not_their_contract'],
    [mother, friday, 'not_their_contract'],
    [admin, '2026-12-21', 'whose_day'],
  ])
    expect((await book(person, date, '14:00', '16:00')).body.code).toBe(code);
});

test('a family that pays by the hour cannot book outside its contract', async ({ given }) => {
  const { parent, child } = await family(given, { ...mornings, lastDay: '2026-12-16' });
  expect(
    (await parent.post('/api/bookings', { childId: child.id, date: friday, start: '09:00', end: '12:00' }))
      .body.code,
  ).toBe('no_contract');
});

test.for([
  ['keeps its day', weekOf([2, 4], '08:00', '12:00'), ['08:00', '14:00']],
  ['frees its day', weekOf([4], '08:00', '12:00'), ['14:00']],
])('an amendment that %s leaves a booking standing', async ([, week, starts], { given }) => {
  const { admin, parent, contract, book } = await family(given, mornings);
  await book(tuesday, '14:00', '17:00');
  await succeeded(
    admin.post(`/api/contracts/${contract.id}/amendments`, { firstDay: '2026-12-21', weeks: [week] }),
  );

  const [day] = await admin.read(`/api/assignments?start=${tuesday}&end=${tuesday}`);
  expect([
    day.hours.map(({ start }) => start),
    (await parent.read('/api/bookings')).bookings[0].status,
  ]).toEqual([starts, 'accepted']);
});

test('a price that has risen is offered to the family, and a day’s price follows its last booking', async ({
  given,
}) => {
  const { admin, parent, book } = await family(given);
  await given.settings({ acceptsBookings: false });
  const { id } = await book(friday, '09:00', '12:00');
  await given.settings({ dailyRate: 35, acceptsBookings: true });

  expect(await succeeded(admin.post(`/api/bookings/${id}/accept`))).toMatchObject({
    status: 'offered',
    price: 35,
  });
  await succeeded(parent.post(`/api/bookings/${id}/accept`));
  await book(friday, '14:00', '17:00');
  await succeeded(parent.post(`/api/bookings/${id}/cancel`));
  expect([(await parent.read('/api/bookings')).bookings[1].price, await totalOf(admin)]).toEqual([35, 35]);
});

test('hours that staff took off a booking do not come back with a later one', async ({ given }) => {
  const { admin, parent, book } = await family(given, { kind: 'occasional', weeks: [] });
  const first = await book(friday, '09:00', '17:00');
  const [day] = await admin.read(`/api/assignments?start=${friday}&end=${friday}`);
  await succeeded(admin.put(`/api/assignments/${day.id}`, { hours: [{ start: '09:00', end: '12:00' }] }));
  await book(friday, '14:00', '17:00');

  expect((await admin.read('/api/bookings')).hours.booked).toBe(6);
  await succeeded(parent.post(`/api/bookings/${first.id}/cancel`));
  expect(await totalOf(admin)).toBe(6);
});

test('undoing the removal of a booked day brings its price back', async ({ given }) => {
  const { admin, child, book } = await family(given, { kind: 'occasional', weeks: [] });
  await book(friday, '09:00', '12:00');
  const [{ id, hours }] = await admin.read(`/api/assignments?start=${friday}&end=${friday}`);
  await succeeded(admin.delete(`/api/assignments/${id}`));
  expect(await totalOf(admin)).toBe(0);
  await succeeded(admin.post('/api/assignments', { childId: child.id, date: friday, hours, restores: id }));
  expect(await totalOf(admin)).toBe(6);
});

test('cancelling a booking leaves the contract’s hours on a day that took the opening hours', async ({
  given,
}) => {
  const { admin, book } = await family(given, mornings);
  const booking = await book(tuesday, '14:00', '17:00');
  const days = () => admin.read(`/api/assignments?start=${tuesday}&end=${tuesday}`);
  await succeeded(admin.put(`/api/assignments/${(await days())[0].id}`, { hours: null }));
  await succeeded(admin.post(`/api/bookings/${booking.id}/cancel`));
  expect(await days()).toMatchObject([{ hours: [{ start: '08:00', end: '12:00' }] }]);
});
