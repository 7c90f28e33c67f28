import { sql } from 'drizzle-orm';
import { expect, test } from '#test/support/api.ts';

/** The tables that hold no centre's data. */
const installationTables = [
  'attempt_counters',
  'login_devices',
  'logins',
  'reviews',
  'schema_migrations',
  'secrets',
];

async function catalogue(server, query) {
  return (await server.services.database.inDirectory(async (tx) => tx.execute(query))).rows;
}

const tenantTables = async (server) =>
  (
    await catalogue(
      server,
      sql`select relname as name, relrowsecurity and relforcerowsecurity as "isForced",
            exists (select 1 from pg_attribute where attrelid = c.oid and attname = 'center_id' and attnotnull) as "hasCenter"
          from pg_class c where relnamespace = 'public'::regnamespace and relkind in ('r', 'p', 'v', 'm')`,
    )
  ).filter(({ name }) => !installationTables.includes(name));

test('the application’s role cannot bypass row-level security', async ({ server }) => {
  expect(
    await catalogue(server, sql`select rolsuper, rolbypassrls from pg_roles where rolname = current_user`),
  ).toEqual([{ rolsuper: false, rolbypassrls: false }]);
});

test('every tenant table has a centre, and forced row-level security', async ({ server }) => {
  const tables = await tenantTables(server);
  expect(tables.length).toBeGreaterThan(15);
  expect(
    tables.filter(({ name, isForced, hasCenter }) => !isForced || (!hasCenter && name !== 'centers')),
  ).toEqual([]);
});

test('each has the centre’s policy, and only centres and accounts can be read in the directory', async ({
  server,
}) => {
  const policies = await catalogue(
    server,
    sql`select tablename, policyname, cmd, qual from pg_policies where schemaname = 'public'`,
  );
  const isOwnCenter = ({ qual }) =>
    /^\((center_)?id = \(NULLIF\(current_setting\('frimousse.center'/.test(qual);

  expect(
    policies
      .filter(isOwnCenter)
      .map(({ tablename }) => tablename)
      .toSorted(),
  ).toEqual((await tenantTables(server)).map(({ name }) => name).toSorted());
  expect(
    policies
      .filter((policy) => !isOwnCenter(policy))
      .map(({ tablename, cmd }) => `${cmd} ${tablename}`)
      .toSorted(),
  ).toEqual(['SELECT accounts', 'SELECT centers']);
});

test('every foreign key pairs the two tables’ centres', async ({ server }) => {
  const keys = await catalogue(
    server,
    sql`select pg_get_constraintdef(oid) as key from pg_constraint
    where contype = 'f' and connamespace = 'public'::regnamespace and confrelid <> 'logins'::regclass`,
  );
  const sound =
    /^FOREIGN KEY \(center_id(\) REFERENCES centers\(id\) ON DELETE CASCADE|, .+ REFERENCES \w+\(center_id, )/;
  expect(keys.length).toBeGreaterThan(30);
  expect(keys.filter(({ key }) => !sound.test(key))).toEqual([]);
});

test('a statement with no filter reaches only its own centre', async ({ given, server }) => {
  const child = await given.child({ parentName: 'Anaïs' });
  const [own, other] = [await given.admin(), await given.anotherCenter().admin()];
  const intrude = (query) => server.query(other.centerId, query);
  const [{ id: otherChild }] = await intrude(
    sql`insert into children (name, created_at) values ('Ilyès', now()) returning id`,
  );

  expect(await intrude(sql`update children set allergies = 'x' returning name`)).toEqual([{ name: 'Ilyès' }]);
  expect(await catalogue(server, sql`select 1 from children union all select 1 from sessions`)).toEqual([]);
  expect(await catalogue(server, sql`update accounts set is_admin = true returning id`)).toEqual([]);
  await expect(
    intrude(
      sql`insert into children (center_id, name, created_at) values (${own.centerId}, 'Planted', now())`,
    ),
  ).rejects.toMatchObject({ cause: { code: '42501' } });
  await expect(
    intrude(
      sql`insert into guardianships (child_id, parent_id, position) values (${otherChild}, ${child.parentId}, 0)`,
    ),
  ).rejects.toMatchObject({ cause: { code: '23503' } });
});

test('the database refuses two visits of one child that overlap', async ({ given, server }) => {
  const [{ centerId }, child] = [await given.admin(), await given.child()];
  const visit = (from, to) =>
    server.query(
      centerId,
      sql`insert into visits (child_id, date, arrived_at, left_at)
      values (${child.id}, '2026-12-14', ${`2026-12-14T${from}Z`}, ${to ? `2026-12-14T${to}Z` : null})`,
    );

  await visit('08:00', '12:00');
  await visit('12:00', '13:00');
  await expect(visit('11:00', '11:30')).rejects.toMatchObject({ cause: { code: '23P01' } });
  await expect(visit('09:00')).rejects.toMatchObject({ cause: { code: '23P01' } });
});
