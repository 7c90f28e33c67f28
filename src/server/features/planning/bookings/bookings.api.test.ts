import { succeeded } from '#test/support/client.ts';
import { runSchedule, test } from '#test/support/api.ts';
import { onePlace } from '#test/support/bookings.ts';
import { expect } from 'vitest';

const [tuesday, friday] = ['2027-01-05', '2027-01-08'];

const askFor = (parent, date, start = '09:00', end = '12:00') =>
  parent.post('/api/bookings', { childId: parent.child.id, date, start, end });
const asked = (...wish) => succeeded(askFor(...wish));
const act = (person, verb, { id }, body) => person.post(`/api/bookings/${id}/${verb}`, body);
const statusOf = async (parent) => (await parent.read('/api/bookings')).bookings.at(-1).status;
const stayAway = (parent, firstDay) =>
  succeeded(parent.post('/api/absences', { childId: parent.child.id, firstDay }));

test('a parent sees room and nobody, and cannot ask for a closed day, a late one or hours that they have', async ({
  given,
}) => {
  const { zoe, ilyes } = await onePlace(given);
  const week = await ilyes.get(`/api/bookings/room?childId=${ilyes.child.id}&week=${friday}`);

  expect(week.body.map(({ halves }) => halves.map(({ state }) => state).join())).toEqual([
    'full,full',
    'full,full',
    'full,full',
    'full,full',
    'room,room',
  ]);
  expect(['Zoé', zoe.child.id].filter((text) => week.bytes.includes(text))).toEqual([]);
  for (const [wish, code] of [
    [[ilyes, '2027-01-01'], 'closed_day'],
    [[ilyes, '2027-01-09'], 'closed_day'],
    [[ilyes, '2026-12-15', '15:00', '17:00'], 'past_cutoff'],
    [[ilyes, friday, '07:00'], 'outside_hours'],
    [[ilyes, friday, '12:00', '09:00'], 'hours_reversed'],
    [[zoe, tuesday], 'already_planned'],
  ])
    expect((await askFor(...wish)).body.code).toBe(code);
  await asked(ilyes, friday);
  expect((await askFor(ilyes, friday, '11:00', '14:00')).body.code).toBe('already_asked');
});

test('the director sees the places and the adults, and must insist once there is no room', async ({
  given,
}) => {
  const { admin, ilyes, noe } = await onePlace(given);
  const requests = [await asked(ilyes, friday), await asked(noe, friday)];

  expect((await admin.read('/api/todo')).items).toContainEqual({
    kind: 'bookings_to_answer',
    count: 2,
    href: '/bookings',
  });
  expect((await admin.read('/api/bookings')).bookings[0]).toMatchObject({
    price: 9,
    load: { booked: 0, places: 1, hasRoom: true, adults: 0, adultsWith: 2 },
  });
  const answers = await Promise.all(requests.map((request) => act(admin, 'accept', request)));
  expect(answers.map(({ status }) => status).toSorted((a, b) => a - b)).toEqual([200, 409]);
  const loser = requests[answers.findIndex(({ status }) => status === 409)];
  expect((await succeeded(act(admin, 'accept', loser, { insist: true }))).status).toBe('accepted');
});

test('two families that race for the last place get one place', async ({ given }) => {
  const { admin, ilyes, noe } = await onePlace(given);
  await given.settings({ acceptsBookings: true });
  const raced = await Promise.all([asked(ilyes, friday), asked(noe, friday, '11:00', '15:00')]);

  expect(raced.map(({ status }) => status).toSorted()).toEqual(['accepted', 'waiting']);
  expect(await admin.read(`/api/assignments?start=${friday}&end=${friday}`)).toHaveLength(1);
});

test('an absence is offered in turn, held for its family, and cannot be taken back once given', async ({
  given,
  server,
  clock,
  mailTo,
}) => {
  const { admin, zoe, ilyes, noe } = await onePlace(given);
  const [first, second] = [await asked(ilyes, tuesday), await asked(noe, tuesday)];
  expect((await act(ilyes, 'accept', first, { insist: true })).status).toBe(403);

  const absence = await stayAway(zoe, tuesday);
  expect([await statusOf(ilyes), await statusOf(noe), (await act(admin, 'accept', second)).status]).toEqual([
    'offered',
    'waiting',
    409,
  ]);
  expect((await mailTo(ilyes.email)).at(-1).text).not.toContain('Zoé');
  clock.set('2026-12-16T09:01:00Z');
  expect((await act(ilyes, 'accept', first)).status).toBe(403);
  await runSchedule(server, 'bookings.review');
  expect([await statusOf(ilyes), await statusOf(noe)]).toEqual(['lapsed', 'offered']);

  await succeeded(act(noe, 'accept', second));
  expect((await admin.read('/api/bookings?month=2027-01')).hours).toEqual({ booked: 3, wonBack: 3 });
  expect((await zoe.delete(`/api/absences/${absence.id}`)).body.code).toBe('place_given');
  await succeeded(act(noe, 'cancel', second));
  await succeeded(zoe.delete(`/api/absences/${absence.id}`));
});

test('an offer goes back to waiting when the absence is withdrawn, and ends with its guardian’s rights', async ({
  given,
}) => {
  const { admin, zoe, ilyes, noe } = await onePlace(given);
  await asked(ilyes, tuesday);
  await asked(noe, tuesday);
  await succeeded(zoe.delete(`/api/absences/${(await stayAway(zoe, tuesday)).id}`));
  expect(await statusOf(ilyes)).toBe('waiting');

  await succeeded(
    admin.put(`/api/children/${ilyes.child.id}`, { guardians: [{ parentId: ilyes.id, suspended: true }] }),
  );
  await stayAway(zoe, tuesday);
  expect(await statusOf(noe)).toBe('offered');
});

test('cancelling is free until the cut-off that was quoted', async ({ given, clock }) => {
  const { admin, ilyes } = await onePlace(given);
  await given.settings({ acceptsBookings: true });
  const [morning, afternoon] = [await asked(ilyes, friday), await asked(ilyes, friday, '12:00', '15:00')];
  const planned = async () =>
    (await admin.read(`/api/assignments?start=${friday}&end=${friday}`)).map(({ hours }) => hours);
  expect(await planned()).toEqual([[{ start: '09:00', end: '15:00' }]]);
  await given.settings({ bookingCutoffDays: 10 });

  clock.set('2027-01-07T16:59:00Z');
  await succeeded(act(ilyes, 'cancel', morning));
  clock.set('2027-01-07T17:00:00Z');
  expect([(await act(ilyes, 'cancel', afternoon)).body.code, await planned()]).toEqual([
    'past_cutoff',
    [[{ start: '12:00', end: '15:00' }]],
  ]);
  await succeeded(act(admin, 'cancel', afternoon));
  expect(await planned()).toEqual([]);
});
