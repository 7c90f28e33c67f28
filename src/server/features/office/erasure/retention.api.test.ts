import { sql } from 'drizzle-orm';
import { inCenter } from '#server/platform/scope.ts';
import { test as base, expect } from '#test/support/api.ts';
import { succeeded } from '#test/support/client.ts';
import { applyRetention } from './retention.ts';

const test = base.extend({
  /** `await on(day)` runs the job on that day, and gives the admin, signed in, with what is still archived. */
  async on({ given, server, clock }, use) {
    const { email, centerId } = await given.admin();
    await use(async (day) => {
      clock.set(`${day}T11:00:00Z`);
      await inCenter(server.services, centerId, applyRetention);
      const admin = await given.signIn(email);
      const { archived } = await admin.read('/api/retention');
      return { admin, archived: archived.map(({ name, eraseOn, isWarned }) => [name, eraseOn, isWarned]) };
    });
  },

  async child({ given }, use) {
    const child = await given.child({ name: 'Zoé' });
    await succeeded((await given.admin()).delete(`/api/children/${child.id}`));
    await use(child);
  },
});

test('a record is erased three years after leaving, 30 days after one warning', async ({
  given,
  child,
  on,
  mailTo,
  server,
}) => {
  const { email, centerId } = await given.admin();
  await given.child({ name: 'Ilyès' });
  expect((await on('2029-11-14')).archived).toEqual([['Zoé', '2029-12-15', false]]);
  expect((await on('2029-11-15')).archived).toEqual([['Zoé', '2029-12-15', true]]);
  expect((await on('2029-12-14')).archived).toHaveLength(1);
  expect(
    (await mailTo(email)).filter(({ subject }) => subject === 'Un dossier archivé va être effacé'),
  ).toHaveLength(1);

  const { admin, archived } = await on('2029-12-15');
  expect(archived).toEqual([]);
  expect((await admin.read('/api/children')).map(({ name }) => name)).toEqual(['Ilyès']);
  expect(
    await server.query(
      centerId,
      sql`select account_id, subject_id from audit_events where action = 'erasure.by_age'`,
    ),
  ).toEqual([{ account_id: null, subject_id: child.id }]);
});

test('a shorter period still gives 30 days, and a longer one voids the warning', async ({
  child: _child,
  on,
}) => {
  const keep = async (day, years) => (await (await on(day)).admin.put('/api/retention', { years })).status;
  expect([await keep('2028-06-01', 0), await keep('2028-06-01', 1)]).toEqual([400, 200]);
  expect((await on('2028-06-01')).archived).toEqual([['Zoé', '2028-07-01', true]]);
  await keep('2028-06-20', 2);
  expect((await on('2028-07-01')).archived).toEqual([['Zoé', '2028-12-15', false]]);
  await keep('2028-08-01', 1);
  expect((await on('2028-08-01')).archived).toEqual([['Zoé', '2028-08-31', true]]);
});

test('someone who comes back and leaves again starts afresh', async ({ child, on }) => {
  const { admin } = await on('2029-12-01');
  await succeeded(admin.post(`/api/children/${child.id}/restore`));
  await succeeded(admin.delete(`/api/children/${child.id}`));
  expect((await on('2030-01-15')).archived).toEqual([['Zoé', '2032-12-01', false]]);
});

test('nothing is erased by age while the plan has ended', async ({
  given,
  child: _child,
  on,
  server,
  clock,
}) => {
  const { centerId } = await given.admin();
  await on('2029-11-15');
  server.set({ SUBSCRIPTIONS: 'on' });
  clock.set('2030-01-15T11:00:00Z');
  await inCenter(server.services, centerId, applyRetention);
  expect(await server.query(centerId, sql`select name from children`)).toEqual([{ name: 'Zoé' }]);
});

test('nothing is erased until an admin has seen the list, and had a week', async ({
  given,
  child: _child,
  on,
  server,
  clock,
}) => {
  const { centerId } = await given.admin();
  for (const day of ['2029-11-15', '2029-12-15', '2030-01-14']) {
    clock.set(`${day}T11:00:00Z`);
    await inCenter(server.services, centerId, applyRetention);
  }
  expect((await on('2030-02-12')).archived).toEqual([['Zoé', '2030-02-19', true]]);
  expect((await on('2030-02-19')).archived).toEqual([]);
});
