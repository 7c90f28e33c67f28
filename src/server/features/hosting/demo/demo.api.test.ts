import { sql } from 'drizzle-orm';
import { day } from '#server/platform/clock.ts';
import { expect, runSchedule, test } from '#test/support/api.ts';
import { createClient, succeeded } from '#test/support/client.ts';
import { password, uniqueEmail } from '#test/support/given.ts';

/** Someone at the server's own keyboard: on loopback, through no proxy. */
async function enter(server, role) {
  const client = createClient(server.url);
  return Object.assign(client, await succeeded(client.post('/api/demo/enter', { role })));
}

test('the demo has a director, a nanny and a parent, and data around today', async ({ server }) => {
  const [director, nanny, parent] = await Promise.all(
    ['director', 'nanny', 'parent'].map((role) => enter(server, role)),
  );
  expect([director, nanny, parent].map(({ role, center }) => [role, center.isDemo])).toEqual([
    ['admin', true],
    ['nanny', true],
    ['parent', true],
  ]);

  expect((await director.read('/api/assignments?start=2026-12-15&end=2026-12-15')).length).toBeGreaterThan(4);
  expect((await parent.read('/api/children')).map(({ name }) => name)).toEqual([
    'Noé Lefèvre',
    'Zoé Lefèvre',
  ]);
  expect(await parent.read('/api/payment-history/2026/10')).toMatchObject([
    { status: 'issued', details: [{ share: 50 }], hourly: [{ childName: 'Zoé Lefèvre' }] },
  ]);
  expect(await parent.read('/api/contracts')).toMatchObject([
    { billing: { tariff: 'psu', price: { rate: 1.21 } } },
  ]);
  expect(await director.read('/api/payment-history/2026/11/review')).toMatchObject({
    finished: true,
    heldBack: [],
    warnings: [],
  });
  const { total } = await director.read('/api/allowances/report/2026');
  expect(total.occupancy).toBeGreaterThan(40);
});

test('it makes no sign-in, invitation or mail, and its accounts take no password', async ({
  server,
  given,
  mailTo,
}) => {
  const [director, parent] = [await enter(server, 'director'), await enter(server, 'parent')];
  const email = uniqueEmail();

  expect(await succeeded(director.post('/api/nannies', { name: 'Inès', email, password }))).toMatchObject({
    signIn: 'none',
  });
  expect((await director.put(`/api/parent/${parent.parentId}`, { newPassword: password })).status).toBe(403);
  expect((await director.put(`/api/parent/${parent.parentId}`, { email })).status).toBe(403);
  expect((await director.post(`/api/users/${parent.id}/invitation`)).status).toBe(403);
  await succeeded(given.visitor().post('/api/auth/forgot', { email: director.email }));

  expect([...(await mailTo(email)), ...(await mailTo(director.email))]).toEqual([]);
  expect(
    await server.query(
      director.centerId,
      sql`select 1 from accounts where login_id is not null or is_super_admin`,
    ),
  ).toEqual([]);
  expect(
    (await given.visitor().post('/api/auth/register', { name: 'X', email: 'x@demo.invalid', password }))
      .status,
  ).toBe(409);
});

test('it is rebuilt each day, invoices included, and one visitor cannot shut the next out', async ({
  server,
  clock,
}) => {
  const [director, nanny] = [await enter(server, 'director'), await enter(server, 'nanny')];
  await succeeded(director.put('/api/centers/settings', { name: 'Scribbled on' }));
  await succeeded(director.delete(`/api/nannies/${nanny.nannyId}`));
  expect((await enter(server, 'nanny')).role).toBe('nanny');

  clock.advance(day);
  expect((await enter(server, 'director')).center.name).toBe('Les Lucioles (démo)');
  expect((await director.get('/api/user/me')).status).toBe(401);

  clock.advance(day);
  await runSchedule(server, 'demo.discard');
  expect(
    await server.query(director.centerId, sql`select 1 from children union all select 1 from invoices`),
  ).toEqual([]);
});

test('by default it is offered only on loopback, and its sign-ins end with the offer', async ({
  server,
  given,
}) => {
  const director = await enter(server, 'director');
  expect(await director.read('/api/auth/options')).toMatchObject({ demo: true });
  expect(await given.visitor().read('/api/auth/options')).toMatchObject({ demo: false });
  expect((await given.visitor().get('/api/user/me', { cookie: director.cookie })).status).toBe(401);
});

test.for([{ DEMO: 'off' }, { PUBLIC_URL: 'https://creche.example' }])(
  'with %j it is not offered',
  async (settings, { server }) => {
    server.set(settings);
    expect((await createClient(server.url).post('/api/demo/enter', { role: 'director' })).status).toBe(404);
  },
);
