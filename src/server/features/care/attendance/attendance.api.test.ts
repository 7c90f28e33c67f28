import { randomUUID } from 'node:crypto';
import { expect, test } from '#test/support/api.ts';
import { logEntry, newEvent, record } from '#test/support/attendance.ts';

const events = '/api/attendance/events';
const at = (time, day = '2026-12-14') => `${day}T${time}:00.000Z`;
const correct = (person, event, time, id = randomUUID()) =>
  person.post('/api/attendance/corrections', { id, eventId: event.id, at: time && at(time) });

async function visitsOf(person, child, date = '2026-12-14') {
  const day = await person.read(`/api/attendance?date=${date}`);
  const visits = day.find(({ childId }) => childId === child.id)?.visits ?? [];
  return visits.map(({ arrivedAt, leftAt }) => [arrivedAt.slice(11, 16), leftAt && leftAt.slice(11, 16)]);
}

test('two nannies make one visit, whatever is repeated or comes first, and a parent sees only theirs', async ({
  given,
}) => {
  const helene = await given.nanny();
  const ines = await given.nanny({ name: 'Inès' });
  const parent = await given.parent();
  const zoe = await given.child({ parentId: parent.id, nannyIds: [helene.id, ines.id] });
  const noe = await given.child({ name: 'Noé' });
  await given.plan(noe, helene, ['2026-12-14', '2026-12-15']);

  const departure = newEvent(zoe, 'departure', at('16:00'), { collectedBy: 'Mamie Odile' });
  const saved = await helene.post(events, departure);
  expect(await visitsOf(helene, zoe)).toEqual([]);
  await Promise.all([record(ines, zoe, 'arrival', at('07:32')), record(helene, zoe, 'arrival', at('07:30'))]);
  expect((await ines.post(events, { ...departure, at: at('18:00') })).body).toEqual(saved.body);
  expect((await helene.post(events, { ...departure, childId: noe.id })).body.code).toBe('id_taken');

  const hers = {
    childId: zoe.id,
    status: 'gone',
    planned: false,
    visits: [
      { id: expect.any(String), arrivedAt: at('07:30'), leftAt: at('16:00'), collectedBy: 'Mamie Odile' },
    ],
  };
  expect(await parent.read('/api/attendance?date=2026-12-14')).toEqual([
    { ...hers, visits: [{ ...hers.visits[0], collectedBy: null }] },
  ]);
  expect(await helene.read('/api/attendance?date=2026-12-14')).toEqual([
    { childId: noe.id, status: 'expected', planned: true, visits: [] },
    hers,
  ]);
});

test('an undo takes back one tap, a correction moves the visit, and both leave a trace', async ({
  given,
}) => {
  const admin = await given.admin();
  const child = await given.child();
  const billedDays = async () => (await admin.read(`/api/children/${child.id}/billing?month=2026-12`)).days;
  const slip = await record(admin, child, 'arrival', at('07:00'));
  const arrival = await record(admin, child, 'arrival', at('07:30'));
  await record(admin, child, 'arrival', at('07:31'));
  const departure = await record(admin, child, 'departure', at('16:00'));

  await admin.delete(`${events}/${slip.id}`);
  expect((await admin.delete(`${events}/${slip.id}`)).status).toBe(204);
  expect(await visitsOf(admin, child)).toEqual([['07:30', '16:00']]);
  expect((await correct(admin, slip, '07:10')).body.code).toBe('event_cancelled');
  expect((await correct(admin, arrival, '16:01')).body.code).toBe('visit_out_of_order');

  const id = randomUUID();
  await correct(admin, arrival, '08:00', id);
  await correct(admin, arrival, '08:15');
  expect((await correct(admin, arrival, '08:00', id)).body.corrections).toMatchObject([
    { from: at('07:30'), to: at('08:00'), authorName: 'Claire Fontaine' },
    { from: at('08:00'), to: at('08:15') },
  ]);
  await correct(admin, departure, null);
  expect([await visitsOf(admin, child), await billedDays()]).toEqual([[['08:15', null]], 1]);

  await correct(admin, arrival, null);
  expect([await visitsOf(admin, child), await billedDays()]).toEqual([[], 0]);
});

test('entries save in both 02:30s of 25 October, and 23:30 UTC on 30 November is 1 December', async ({
  given,
}) => {
  const admin = await given.admin();
  const child = await given.child();
  const dayOf = (date) => admin.read(`/api/children/${child.id}/day?date=${date}`);
  const summer = '2026-10-25T02:30:00+02:00';
  const winter = '2026-10-25T02:30:00+01:00';
  await record(admin, child, 'departure', winter);
  await record(admin, child, 'arrival', summer);
  for (const time of [winter, summer, at('23:30', '2026-11-30')]) {
    await logEntry(admin, child, 'bottle', time, { millilitres: 120 });
  }
  await record(admin, child, 'arrival', at('23:30', '2026-11-30'));

  expect(await visitsOf(admin, child, '2026-10-25')).toEqual([['00:30', '01:30']]);
  expect((await dayOf('2026-10-25')).entries.map((entry) => entry.at.slice(11, 16))).toEqual([
    '00:30',
    '01:30',
  ]);
  expect(await dayOf('2026-11-30')).toMatchObject({ visits: [], entries: [] });
  expect(await dayOf('2026-12-01')).toMatchObject({ status: 'here', entries: [{ date: '2026-12-01' }] });
});

test('a time that cannot be is refused', async ({ given }) => {
  const admin = await given.admin();
  const child = await given.child();
  const codes = [];
  for (const time of [at('08:00', '2027-12-14'), at('08:00', '1970-01-01'), at('08:00', '2026-02-30')]) {
    codes.push((await admin.post(events, newEvent(child, 'arrival', time))).body.code);
  }
  expect(codes).toEqual(['in_the_future', 'too_long_ago', 'invalid']);
});

test('on a closed day nobody is expected, and a child who comes is listed', async ({ given }) => {
  const admin = await given.admin();
  const nanny = await given.nanny();
  const child = await given.child();
  await admin.post('/api/assignments', { date: '2026-11-11', childId: child.id, nannyId: nanny.id });
  const list = () => admin.read('/api/attendance?date=2026-11-11');
  expect(await list()).toEqual([]);

  await record(admin, child, 'arrival', at('08:00', '2026-11-11'));
  expect(await list()).toMatchObject([{ status: 'here', planned: false }]);
});
