import { sql } from 'drizzle-orm';
import { inject } from 'vitest';
import { expect, test } from '#test/support/api.ts';
import { listen, logEntry } from '#test/support/attendance.ts';
import { succeeded } from '#test/support/client.ts';
import { createGiven } from '#test/support/given.ts';
import { startTestServer } from '#test/support/server.ts';

const smile = (person, child) => logEntry(person, child, 'mood', '2026-12-15T08:00:00Z', { mood: 'happy' });
const hears = (stream, count) => expect.poll(stream.changes, { timeout: 15_000 }).toHaveLength(count);

test('a parent hears of their own child only, and no longer once that is revoked', async ({
  given,
  server,
}) => {
  const [admin, stranger] = [await given.admin(), await given.anotherCenter().admin()];
  const [mother, uncle, neighbour] = [await given.parent(), await given.parent(), await given.parent()];
  const guardians = [{ parentId: mother.id }, { parentId: uncle.id, authority: false }];
  const [zoe, noe] = [
    await given.child({ guardians }),
    await given.child({ name: 'Noé', parentId: neighbour.id }),
  ];
  const people = [admin, mother, uncle, neighbour, stranger];
  const streams = await Promise.all(people.map((person) => listen(server.url, person)));
  const [staff, hers, , next] = streams;

  await smile(admin, zoe);
  await Promise.all([hears(staff, 1), hears(hers, 1)]);
  expect([hers.type, hers.dataOf('change')]).toEqual([
    'text/event-stream',
    [[{ topic: 'log', childId: zoe.id }]],
  ]);

  await succeeded(
    admin.put(`/api/children/${zoe.id}`, { guardians: [{ ...guardians[0], suspended: true }] }),
  );
  await smile(admin, zoe);
  await smile(admin, noe);
  await hears(next, 1);

  // The stream of a sign-in that has ended is closed, without a word.
  await succeeded(neighbour.post('/api/auth/logout'));
  await smile(admin, noe);
  await next.ended;
  expect(streams.slice(1).map(({ changes }) => changes().length)).toEqual([1, 0, 1, 0]);
  for (const { close } of streams) close();
});

test('a nanny hears the topic of any child, and the id only of her own; a family hears nothing of a bar', async ({
  given,
  server,
}) => {
  const [admin, nanny, mother] = [await given.admin(), await given.nanny(), await given.parent()];
  const [hers, other] = [
    await given.child({ nannyIds: [nanny.id] }),
    await given.child({ name: 'Noé', parentId: mother.id }),
  ];
  const [staff, family] = [await listen(server.url, nanny), await listen(server.url, mother)];
  await succeeded(admin.post(`/api/children/${other.id}/barred`, { name: 'Paul Roux' }));
  await smile(admin, hers);
  await smile(admin, other);
  await Promise.all([hears(staff, 3), hears(family, 1)]);
  expect(staff.changes()).toEqual([
    { topic: 'safety' },
    { topic: 'log', childId: hers.id },
    { topic: 'log' },
  ]);
  expect(family.changes()).toEqual([{ topic: 'log', childId: other.id }]);

  const { children, entries } = await admin.read(`/api/today?childId=${hers.id}`);
  expect([children.map(({ id }) => id), entries.map(({ childId }) => childId)]).toEqual([
    [hers.id],
    [hers.id],
  ]);
  expect(await nanny.read(`/api/today?childId=${other.id}`)).toMatchObject({ children: [], entries: [] });
  for (const { close } of [staff, family]) close();
});

test('the stream carries its owner’s unread count, and hears of a child who joins the family', async ({
  given,
  server,
}) => {
  const [admin, nanny, mother] = [await given.admin(), await given.nanny(), await given.parent()];
  const stream = await listen(server.url, mother);
  const counts = () => stream.dataOf('unread').map(({ unread }) => unread);
  await expect.poll(counts).toEqual([0]);

  const child = await given.child({ parentId: mother.id, nannyIds: [nanny.id] });
  const report = {
    childId: child.id,
    nannyId: nanny.id,
    date: '2026-12-14',
    time: '14:00',
    summary: 'Une bosse',
  };
  await succeeded(nanny.post('/api/reports', report));
  await expect.poll(counts).toEqual([0, 1]);
  await succeeded(mother.put('/api/notifications/mark-all-read'));
  await expect.poll(counts).toEqual([0, 1, 0]);
  await smile(admin, child);
  await hears(stream, 1);
  stream.close();
});

test.runIf(inject('postgresUrl'))(
  'a change crosses instances, whose streams end when they lose the database or stop',
  async ({ given, server }) => {
    const second = await startTestServer({ DATABASE_URL: server.services.config.DATABASE_URL });
    const [admin, child] = [await given.admin(), await given.child()];
    try {
      const first = await listen(second.url, admin);
      await smile(admin, child);
      await hears(first, 1);

      await server.query(
        admin.centerId,
        sql`select pg_terminate_backend(pid) from pg_stat_activity
            where datname = current_database() and query like 'listen %' order by backend_start desc limit 1`,
      );
      await first.ended;
      const again = await listen(second.url, await createGiven(second.url).signIn(admin.email));
      await smile(admin, child);
      await hears(again, 1);
    } finally {
      await second.stop();
    }
  },
);
