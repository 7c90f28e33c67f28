import { timeAt } from '#contract/clock-time.ts';
import { expect, test } from '#test/support/api.ts';
import { createClient, succeeded } from '#test/support/client.ts';

test('the demo’s day is under way even in a Sunday’s small hours', async ({ server, clock }) => {
  clock.set('2026-12-27T00:20:00+01:00');
  const visitor = createClient(server.url);
  const enter = (role) => succeeded(visitor.post('/api/demo/enter', { role }));

  await enter('director');
  const { events, entries, children } = await visitor.read('/api/today');
  const absent = children.filter(({ declared }) => declared?.absence).map(({ id }) => id);
  const todays = events.filter(({ date }) => date === '2026-12-27');
  expect(absent).toHaveLength(1);
  expect(todays.filter(({ childId }) => absent.includes(childId))).toEqual([]);
  expect([...events, ...entries].filter(({ at }) => new Date(at) > clock.now())).toEqual([]);

  await enter('nanny');
  const statuses = (await visitor.read('/api/attendance')).map(({ status }) => status);
  expect(statuses.filter((status) => status !== 'here')).toEqual(['expected']);

  await enter('parent');
  const underWay = {
    status: 'here',
    earlierDay: expect.any(String),
    entries: expect.arrayContaining([expect.objectContaining({ kind: 'mood' })]),
  };
  expect((await visitor.read('/api/parent/today')).at(-1)).toMatchObject(underWay);
});

test.for(['2026-12-15T03:10:00+01:00', '2026-12-16T14:59:00+01:00', '2027-07-08T23:59:00+02:00'])(
  'at %s the demo is a full crèche in daytime, within its places and its ratio',
  async (instant, { server, clock }) => {
    clock.set(instant);
    const visitor = createClient(server.url);
    const { center, today } = await succeeded(visitor.post('/api/demo/enter', { role: 'director' }));
    expect([today, timeAt(instant, center.timeZone)]).toEqual([
      instant.slice(0, 10),
      expect.stringMatching(/^1[0-4]/),
    ]);
    const ratio = await visitor.read('/api/staffing');
    expect([ratio.places, ratio.occupancy, ratio.adults >= ratio.requiredAdults]).toEqual([
      24,
      'within',
      true,
    ]);
    expect(ratio.children.count).toBeGreaterThan(15);
    for (const { id, places } of ratio.sections) {
      const { days } = await visitor.read(`/api/occupancy?sectionId=${id}`);
      expect(Math.max(...days.flatMap(({ slots }) => slots.map(({ booked }) => booked)))).toBeLessThanOrEqual(
        places,
      );
    }
  },
);

test('nothing happens in the demo on a day when it is closed', async ({ server, clock }) => {
  clock.set('2026-12-26T10:00:00+01:00');
  const visitor = createClient(server.url);
  await succeeded(visitor.post('/api/demo/enter', { role: 'director' }));

  const closedDays = await visitor.read('/api/closures/days?start=2026-10-01&end=2027-01-31');
  const closed = closedDays.map(({ date }) => date);
  expect(closed).toEqual(expect.arrayContaining(['2026-12-25', '2027-01-01']));
  for (const path of ['/api/schedules', '/api/reports']) {
    const dates = (await visitor.read(path)).map(({ date }) => date.slice(0, 10));
    expect(dates.length).toBeGreaterThan(5);
    expect(dates.filter((date) => closed.includes(date))).toEqual([]);
  }
});
