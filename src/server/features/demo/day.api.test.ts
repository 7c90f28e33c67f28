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
  expect(statuses.toSorted()).toEqual(['expected', 'here', 'here', 'here']);

  await enter('parent');
  const underWay = {
    status: 'here',
    earlierDay: expect.any(String),
    entries: expect.arrayContaining([expect.objectContaining({ kind: 'mood' })]),
  };
  expect((await visitor.read('/api/parent/today')).at(-1)).toMatchObject(underWay);
});
