import { sql } from 'drizzle-orm';
import { hour } from '#server/platform/clock.ts';
import { expect, test } from '#test/support/api.ts';
import { succeeded } from '#test/support/client.ts';
import { busyCenter } from '#test/support/exports.ts';
import { storedFiles } from '#test/support/files.ts';
import { password } from '#test/support/given.ts';
import { startStripe } from '#test/support/stripe.ts';

const remove = (admin, fields) =>
  admin.post('/api/centers/deletion', {
    email: admin.email,
    password,
    centerName: 'les lucioles',
    ...fields,
  });
const exportAll = (admin) => succeeded(admin.get('/api/export/center'));

test('a centre is deleted with its rows, files and sign-ins, and no other', async ({
  given,
  clock,
  server,
}) => {
  const { admin, mother } = await busyCenter(given, clock);
  const neighbour = await given.anotherCenter().admin();
  await exportAll(admin);
  expect((await remove(admin, { password: 'a guess' })).status).toBe(401);
  expect((await remove(admin, { centerName: 'Les Lutins' })).body.fields).toHaveProperty('centerName');
  expect(await storedFiles(server, admin.centerId)).not.toEqual([]);

  expect((await remove(admin)).status).toBe(204);
  expect(
    await server.query(admin.centerId, sql`select 1 from centers union all select 1 from invoices`),
  ).toEqual([]);
  expect(await storedFiles(server, admin.centerId)).toEqual([]);
  const statuses = await Promise.all(
    [admin, mother, neighbour].map(async (person) => (await person.get('/api/me')).status),
  );
  expect(statuses).toEqual([401, 401, 200]);
});

test('it takes an export that is recent and holds every invoice', async ({ given, clock }) => {
  const admin = await given.admin();
  await given.plan(await given.child({ parentName: 'Anaïs' }), await given.nanny(), ['2026-11-02']);
  expect((await remove(admin)).body.code).toBe('export_needed');
  await exportAll(admin);
  await succeeded(admin.post('/api/payment-history/2026/11/close'));
  expect((await remove(admin)).body.code).toBe('export_needed');
  await exportAll(admin);
  clock.advance(24 * hour);
  expect((await remove(admin)).body.code).toBe('export_needed');
});

test('another admin cannot delete a super-admin’s centre', async ({ given, server }) => {
  const admin = await given.admin();
  await server.query(admin.centerId, sql`update centers set has_super_admin = true`);
  await exportAll(admin);
  expect((await remove(admin)).body.code).toBe('holds_super_admin');
});

test('the subscription is cancelled first, and nothing is deleted while Stripe fails', async ({
  given,
  server,
  onTestFinished,
}) => {
  const stripe = await startStripe();
  onTestFinished(stripe.stop);
  server.set(stripe.settings);
  const admin = await given.admin();
  const { url } = await succeeded(
    admin.post('/api/subscriptions/create-checkout', { plan: 'pro', mode: 'direct' }),
  );
  const subscription = stripe.pay(url);
  await exportAll(admin);

  stripe.refusesKey = true;
  expect([(await remove(admin)).status, (await admin.get('/api/me')).status]).toEqual([502, 200]);
  stripe.refusesKey = false;
  expect([(await remove(admin)).status, subscription.status]).toEqual([204, 'canceled']);
});
