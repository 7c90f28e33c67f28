import { sql } from 'drizzle-orm';
import { inject } from 'vitest';
import { expect, test } from '#test/support/api.ts';
import { listen, logEntry } from '#test/support/attendance.ts';
import { succeeded } from '#test/support/client.ts';
import { startTestServer } from '#test/support/server.ts';
import { createGiven } from '#test/support/given.ts';

const smile = (person, child) => logEntry(person, child, 'mood', '2026-12-15T08:00:00Z', { mood: 'happy' });
const hears = (stream, count) => expect.poll(stream.changes, { timeout: 15_000 }).toBe(count);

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
  expect([hers.type, hers.text]).toEqual([
    'text/event-stream',
    'event: ready\ndata:\n\nevent: change\ndata:\n\n',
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
  expect(streams.slice(1).map(({ changes }) => changes())).toEqual([1, 0, 1, 0]);
  for (const { close } of streams) close();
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
