import { sql } from 'drizzle-orm';
import { inject, vi } from 'vitest';
import { day, hour, minute } from '#server/platform/clock.ts';
import { expect, runSchedule, test } from '#test/support/api.ts';
import { succeeded } from '#test/support/client.ts';
import { password, uniqueEmail } from '#test/support/given.ts';
import { tokenIn } from '#test/support/mail-server.ts';

const login = (client, email, secret = password) =>
  client.post('/api/auth/login', { email, password: secret });
const registration = (fields) => ({ name: 'Claire', email: uniqueEmail(), password, ...fields });

test('registering makes a centre on Découverte and its admin, whatever role and plan are asked for', async ({
  given,
  server,
}) => {
  server.set({ SUBSCRIPTIONS: 'on' });
  const client = given.visitor();
  const email = uniqueEmail('claire');
  const asked = {
    email: ` ${email.toUpperCase()} `,
    role: 'super-admin',
    plan: 'pro',
    centerName: 'Les Lucioles',
    city: 'Marseille',
  };
  const { status, body, headers } = await client.post('/api/auth/register', registration(asked));

  expect(status).toBe(201);
  expect(body).toMatchObject({
    email,
    role: 'admin',
    nannyId: null,
    center: { name: 'Les Lucioles', plan: 'decouverte' },
  });
  expect(JSON.stringify(body)).not.toMatch(/password|argon/i);
  expect(headers.get('set-cookie')).toMatch(
    /^frimousse_session=[\w-]{64}; Max-Age=2592000; Path=\/; HttpOnly; SameSite=Lax$/,
  );
  expect(await client.read('/api/centers/settings')).toMatchObject({
    city: 'Marseille',
    dailyRate: 2,
    timeZone: 'Europe/Paris',
  });
});

test('a taken address is a 409, and leaves no centre behind', async ({ given, server }) => {
  const { email } = await given.parent();
  const centerName = uniqueEmail('centre');
  const answer = await given
    .visitor()
    .post('/api/auth/register', registration({ email: email.toUpperCase(), centerName }));

  expect(answer).toMatchObject({
    status: 409,
    body: { code: 'email_taken', fields: { email: expect.any(String) } },
  });
  const { rows } = await server.services.database.inDirectory(async (tx) =>
    tx.execute(sql`select 1 from centers where name = ${centerName}`),
  );
  expect(rows).toEqual([]);
});

test.for([
  [7, 400],
  [8, 201],
  [128, 201],
  [129, 400],
])('a password of %i characters gives %i', async ([length, status], { given }) => {
  expect(
    (await given.visitor().post('/api/auth/register', registration({ password: 'p'.repeat(length) }))).status,
  ).toBe(status);
});

test('with REGISTRATION=closed only the first centre registers, even of two at once, and the demo is no centre', async ({
  serverWith,
}) => {
  const { given } = await serverWith({ REGISTRATION: 'closed', DEMO: 'on' });
  await succeeded(given.visitor().post('/api/demo/enter', { role: 'director' }));
  expect(await given.visitor().read('/api/auth/options')).toMatchObject({ registration: true });

  const answers = await Promise.all(
    [1, 2, 3].map(() => given.visitor().post('/api/auth/register', registration())),
  );
  expect(answers.map(({ status }) => status).toSorted()).toEqual([201, 403, 403]);
  expect(await given.visitor().read('/api/auth/options')).toMatchObject({ registration: false });
});

test('signing in answers the same for a wrong password, an unknown address and an unactivated account', async ({
  given,
}) => {
  const admin = await given.admin();
  const invited = await succeeded(admin.post('/api/parent', { name: 'Sofia', email: uniqueEmail() }));
  const answers = await Promise.all(
    [admin.email, uniqueEmail(), invited.email].map((email) => login(given.visitor(), email, 'a guess')),
  );

  for (const answer of answers) expect(answer).toMatchObject({ status: 401, body: answers[0].body });
});

test('each device has its own sign-in, stored hashed, and signing out ends only that one', async ({
  given,
  server,
}) => {
  const admin = await given.admin();
  const phone = await given.signIn(admin.email);
  const { cookie } = phone;
  expect(JSON.stringify(await server.query(admin.centerId, sql`select * from sessions`))).not.toContain(
    cookie.split('=')[1],
  );

  expect((await phone.post('/api/auth/logout')).status).toBe(204);
  expect((await phone.get('/api/user/me', { cookie })).status).toBe(401);
  expect((await admin.get('/api/user/me')).status).toBe(200);
});

test('a sign-in slides over 30 days, and is forgotten once it has ended', async ({
  given,
  clock,
  server,
}) => {
  const admin = await given.admin();
  for (let month = 0; month < 2; month++) {
    clock.advance(29 * day);
    const { status, headers } = await admin.get('/api/user/me');
    expect([status, headers.has('set-cookie')]).toEqual([200, true]);
  }
  clock.advance(30 * day + minute);
  expect((await admin.get('/api/user/me')).status).toBe(401);

  await runSchedule(server, 'accounts.tidy');
  expect(await server.query(admin.centerId, sql`select 1 from sessions`)).toEqual([]);
});

test('ten failures lock an account for one address for 15 minutes, and successes do not count', async ({
  given,
  clock,
}) => {
  const [admin, nanny] = [await given.admin(), await given.nanny()];
  for (let attempt = 0; attempt < 11; attempt++) await given.signIn(admin.email);

  const guesses = await Promise.all(
    Array.from({ length: 12 }, () => login(given.visitor(), admin.email, 'a guess')),
  );
  expect(guesses.filter(({ status }) => status === 401)).toHaveLength(10);
  const locked = await login(given.visitor(), admin.email);
  expect([locked.status, locked.headers.get('retry-after')]).toEqual([429, '900']);

  expect((await login(given.visitor(), nanny.email)).status).toBe(200);
  expect((await login(given.anotherCenter().visitor(), admin.email)).status).toBe(200);
  clock.advance(15 * minute);
  expect((await login(given.visitor(), admin.email)).status).toBe(200);
});

test.for(['/api/auth/forgot', '/api/auth/register'])(
  '%s takes 20 requests an hour from one address',
  async (path, { given }) => {
    const statuses = [];
    for (let request = 0; request < 21; request++)
      statuses.push((await given.visitor().post(path, registration())).status);
    expect(statuses.indexOf(429)).toBe(20);
  },
);

test('a reset link works once, and ends every sign-in', async ({ given, mailTo, server }) => {
  const admin = await given.admin();
  const visitor = given.visitor();
  const [known, unknown] = await Promise.all(
    [admin.email, uniqueEmail()].map((email) => visitor.post('/api/auth/forgot', { email })),
  );
  expect([unknown.status, unknown.body]).toEqual([known.status, known.body]);

  const [mail] = await mailTo(admin.email);
  expect(mail.text).toContain(`${server.url}/reset-password?token=`);
  const reset = { token: tokenIn(mail.text), password: 'a new password' };
  expect((await visitor.post('/api/auth/accept-invite', reset)).status).toBe(400);
  const answers = await Promise.all([1, 2].map(() => visitor.post('/api/auth/reset', reset)));

  expect(answers.map(({ status }) => status).toSorted()).toEqual([200, 400]);
  expect((await admin.get('/api/user/me')).status).toBe(401);
  expect((await login(visitor, admin.email)).status).toBe(401);
  expect((await login(visitor, admin.email, reset.password)).status).toBe(200);
  const stored = await server.query(
    admin.centerId,
    sql`select (select json_agg(e) from emails e), (select json_agg(j) from pgboss.job j) jobs`,
  );
  expect(JSON.stringify(stored) + server.logLines.join('')).not.toContain(reset.token);
});

test('a reset link lasts an hour, and an invitation seven days', async ({ given, mailTo, clock }) => {
  const admin = await given.admin();
  const [early, late] = [uniqueEmail(), uniqueEmail()];
  for (const email of [early, late]) await succeeded(admin.post('/api/nannies', { name: 'Inès', email }));
  await admin.post('/api/auth/forgot', { email: admin.email });
  await mailTo(admin.email);
  const follow = async (path, email) =>
    given.visitor().post(path, { token: tokenIn((await mailTo(email))[0].text), password });

  clock.advance(hour);
  expect(await follow('/api/auth/reset', admin.email)).toMatchObject({
    status: 400,
    body: { code: 'link_invalid' },
  });
  clock.advance(7 * day - hour - minute);
  expect((await follow('/api/auth/accept-invite', early)).status).toBe(200);
  expect((await login(given.visitor(), early)).body.role).toBe('nanny');
  clock.advance(minute);
  expect((await follow('/api/auth/accept-invite', late)).status).toBe(400);
});

test('an admin can copy an invitation link until the account is activated', async ({ given }) => {
  const admin = await given.admin();
  const parent = await succeeded(admin.post('/api/parent', { name: 'Sofia', email: uniqueEmail() }));
  const copy = () => admin.post(`/api/users/${parent.userId}/invitation`);
  const [first, second] = [tokenIn((await copy()).body.url), tokenIn((await copy()).body.url)];

  await succeeded(given.visitor().post('/api/auth/accept-invite', { token: first, password }));
  expect((await given.visitor().post('/api/auth/accept-invite', { token: second, password })).status).toBe(
    400,
  );
  expect(await copy()).toMatchObject({ status: 409, body: { code: 'already_activated' } });
});

// The embedded database runs one transaction at a time.
if (inject('postgresUrl')) {
  test('the old password opens no sign-in while it is being replaced', async ({ given, server }) => {
    const { centerId, email } = await given.admin();
    let attempt;
    let isAnswered = false;
    await server.services.database.inCenter(centerId, async (tx) => {
      await tx.execute(sql`update logins set password_hash = null where email = ${email}`);
      attempt = login(given.visitor(), email).finally(() => (isAnswered = true));
      const waiting = sql`select 1 from pg_locks where pg_backend_pid() = any (pg_blocking_pids(pid))`;
      await vi.waitUntil(async () => isAnswered || (await tx.execute(waiting)).rows.length > 0, 20_000);
    });
    expect((await attempt).status).toBe(401);
  });
}
