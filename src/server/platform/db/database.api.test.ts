import { sql } from 'drizzle-orm';
import { inject, vi } from 'vitest';
import { expect, test } from '#test/support/api.ts';
import { newDatabase, querySql } from '#test/support/postgres.ts';
import { migrate } from './migrate.ts';
import { takeTurn } from './sql.ts';

/** Runs the migrations after `change`, and gives their refusal. Nothing is kept. */
const migrateAfter = (server, change) =>
  server.services.database.inDirectory(async (tx) => {
    await tx.execute(change);
    await migrate(tx);
    throw new Error('It migrated');
  });

test('a database newer than the code is refused', async ({ server }) => {
  await expect(
    migrateAfter(server, sql`insert into schema_migrations values (9999, 'later')`),
  ).rejects.toThrow('Upgrade Frimousse');
});

test('a database that ran a different migration is refused', async ({ server }) => {
  await expect(
    migrateAfter(server, sql`update schema_migrations set hash = 'other' where version = 2`),
  ).rejects.toThrow('Migration 2 is not');
});

test('counts, days and French order read the same on both databases', async ({ given, server }) => {
  const query = sql`select count(*), date '2026-11-01' as day, string_agg(name, ' ' order by name collate "und-x-icu") as names
    from unnest(array['Farid', 'Éloïse', 'David']) name`;
  expect(await server.query((await given.admin()).centerId, query)).toEqual([
    { count: 3, day: '2026-11-01', names: 'David Éloïse Farid' },
  ]);
});

const postgres = inject('postgresUrl');

// These are about a database server, so the embedded run has nothing to ask.
if (postgres) {
  test('two transactions that wait for each other both go through', async ({ given, server }) => {
    const { centerId } = await given.admin();
    const held = new Set();
    const takeBoth = (first, second) =>
      server.services.database.inCenter(centerId, async (tx) => {
        await takeTurn(tx, first);
        held.add(first);
        await vi.waitUntil(() => held.size === 2);
        await takeTurn(tx, second);
        return first;
      });
    expect(await Promise.all([takeBoth('a', 'b'), takeBoth('b', 'a')])).toEqual(['a', 'b']);
  });

  test('two instances that start at once as a superuser migrate once, and still isolate centres', async ({
    serverWith,
  }) => {
    const DATABASE_URL = await newDatabase(postgres, { asSuperuser: true });
    const [first, second] = await Promise.all([serverWith({ DATABASE_URL }), serverWith({ DATABASE_URL })]);
    await first.given.child();

    const other = await second.given.admin();
    expect(await second.query(other.centerId, sql`select current_user, count(*) from children`)).toEqual([
      { current_user: 'frimousse_app', count: 0 },
    ]);
  });

  test('while the database is out of reach calls get a 503, and then work again', async ({ serverWith }) => {
    const DATABASE_URL = await newDatabase(postgres);
    const name = new URL(DATABASE_URL).username;
    const admin = await (await serverWith({ DATABASE_URL, LOG_LEVEL: 'silent' })).given.admin();

    await querySql(
      postgres,
      `alter role ${name} connection limit 0`,
      `select pg_terminate_backend(pid, 5000) from pg_stat_activity where datname = '${name}'`,
    );
    expect(await admin.get('/api/children')).toMatchObject({ status: 503, body: { code: 'unavailable' } });
    await querySql(postgres, `alter role ${name} connection limit -1`);
    await expect.poll(async () => (await admin.get('/api/children')).status).toBe(200);
  });
}
