import { sql } from 'drizzle-orm';
import { inject } from 'vitest';
import { features } from '#server/app.ts';
import { roomIn } from '#server/platform/disk.ts';
import { describeError } from '#server/platform/log.ts';
import { expect, test } from '#test/support/api.ts';
import { succeeded } from '#test/support/client.ts';

const child = { name: 'Zoé', sexe: 'feminin', birthDate: '2025-01-01' };

test('health names the database', async ({ given, server }) => {
  expect(await given.visitor().read('/api/health')).toEqual({
    status: 'ok',
    version: expect.any(String),
    database: server.services.database.kind,
  });
});

test.for([
  ['/api/openapi.json', 'gzip, br', 'gzip'],
  ['/api/openapi.json', 'gzip;q=0', null],
  ['/api/openapi.json', 'identity', null],
  ['/api/health', 'gzip', null],
])('%s, asked for in %s, comes in %s', async ([path, accepted, encoding], { given }) => {
  const { headers, body } = await given.visitor().get(path, { 'accept-encoding': accepted });
  expect(headers.get('content-encoding')).toBe(encoding);
  expect(body).toEqual(await given.visitor().read(path));
});

test('the OpenAPI document describes every route from its declaration', async ({ given }) => {
  const { paths } = await given.visitor().read('/api/openapi.json');
  const described = Object.entries(paths).flatMap(([path, methods]) =>
    Object.keys(methods).map((method) => `${method.toUpperCase()} ${path}`),
  );

  expect(described.toSorted()).toEqual(
    features.flatMap(({ routes }) => routes.map(({ endpoint }) => endpoint.route)).toSorted(),
  );
  expect(paths['/api/assignments'].post).toMatchObject({
    security: [{ session: [] }],
    requestBody: {
      content: { 'application/json': { schema: { required: ['date', 'childId'] } } },
    },
    responses: { 201: {} },
  });
  expect(paths['/api/auth/register'].post.requestBody.content['application/json'].schema).toMatchObject({
    required: ['email', 'password', 'name'],
    properties: { city: { type: 'string', nullable: true, maxLength: 200 } },
  });
});

test('an error has a code, and a sentence for each field in the language of the request, or else the account', async ({
  given,
}) => {
  const admin = await given.admin();
  const fieldsIn = async (headers) =>
    (await admin.post('/api/children', { ...child, name: ' ', age: 40 }, headers)).body;
  const french = {
    code: 'invalid',
    fields: { name: 'Ce champ est requis.', age: 'La valeur doit être au plus 18.' },
  };
  const english = {
    code: 'invalid',
    fields: { name: 'This field is required.', age: 'The value must be at most 18.' },
  };

  expect(await fieldsIn()).toMatchObject(french);
  expect(await fieldsIn({ 'accept-language': 'de, en-GB;q=0.8' })).toMatchObject(english);
  await succeeded(admin.put('/api/user/language', { language: 'en' }));
  expect(await fieldsIn()).toMatchObject(english);
  expect(await fieldsIn({ 'accept-language': 'fr' })).toMatchObject(french);
});

test.for([
  ['a NUL byte', { ...child, allergies: 'a\0b' }, 400, 'allergies'],
  ['half a surrogate pair', { ...child, name: '\ud83d' }, 400, 'name'],
  ['30 February', { ...child, birthDate: '2025-02-30' }, 400, 'birthDate'],
  ['a malformed id', { ...child, nannyIds: ['1; drop table'] }, 400, 'nannyIds.0'],
  ['a name of 201 characters', { ...child, name: 'x'.repeat(201) }, 400, 'name'],
  ['a third decimal', { ...child, payCotisation: true, amount: 4.155 }, 400, 'amount'],
  ['a list for an object', [child], 400, 'body'],
  ['deep nesting', `{"name":${'['.repeat(5000)}${']'.repeat(5000)}}`, 400, 'name'],
  ['broken JSON', '{"name":', 400],
  ['a prototype key', '{"__proto__":{"isAdmin":true}}', 400],
  ['more than 1 MB', { ...child, padding: 'x'.repeat(1_050_000) }, 413],
])('%s is refused, and changes nothing', async ([, body, status, field], { given }) => {
  const admin = await given.admin();
  const answer = await admin.post('/api/children', body);
  expect([answer.status, Object.keys(answer.body.fields ?? {})]).toEqual([status, field ? [field] : []]);
  expect(await admin.read('/api/children')).toEqual([]);
});

test('bad addresses and types get a refusal of the same shape', async ({ given }) => {
  const admin = await given.admin();
  const answers = [
    await admin.get('/api/nothing'),
    await admin.get('/api/children/not-an-id'),
    await admin.get(`/api/children/${'x'.repeat(500)}`),
    await admin.get('/api/children/%ff'),
    await admin.get('/api/payment-history/2026/13'),
    await admin.get('/api/payment-history/invoice/%00'),
    await admin.post('/api/children', 'name=x', { 'content-type': 'text/plain' }),
  ];
  expect(answers.map(({ status, body }) => `${status} ${body.code}`)).toEqual([
    '404 not_found',
    '404 not_found',
    '404 not_found',
    '400 malformed',
    '400 invalid',
    '400 invalid',
    '415 wrong_type',
  ]);
});

test.for([
  [{}, 201],
  [{ 'sec-fetch-site': 'same-origin' }, 201],
  [{ 'sec-fetch-site': 'same-site' }, 403],
  [{ 'sec-fetch-site': 'cross-site' }, 403],
  [{ origin: 'https://elsewhere.example' }, 403],
  [{ origin: 'null' }, 403],
])('a write with %j gives %i', async ([headers, status], { given }) => {
  expect((await (await given.admin()).post('/api/children', child, headers)).status).toBe(status);
});

test('answers carry a strict content security policy, and are never cached', async ({ given }) => {
  const { headers } = await (await given.admin()).get('/api/user/me');
  expect(headers.get('content-security-policy')).toMatch(
    /default-src 'self';script-src 'self';style-src 'self';/,
  );
  expect(headers.get('content-security-policy')).not.toMatch(/unsafe|\*|https?:/);
  expect([headers.get('x-content-type-options'), headers.get('cache-control')]).toEqual([
    'nosniff',
    'no-store',
  ]);
});

test('behind an https address the cookie is Secure, and links name that address', async ({ serverWith }) => {
  const { given } = await serverWith({ PUBLIC_URL: 'https://creche.example/' });
  const admin = await given.admin();
  const origin = { origin: 'https://creche.example' };
  const parent = await succeeded(
    admin.post('/api/parent', { name: 'Sofia', email: 'sofia@example.org' }, origin),
  );

  expect((await succeeded(admin.post(`/api/users/${parent.userId}/invitation`))).url).toMatch(
    /^https:\/\/creche\.example\/invite\?token=/,
  );
  const { headers } = await admin.post('/api/auth/logout');
  expect(headers.get('set-cookie')).toContain('Secure');
  expect(headers.get('strict-transport-security')).toContain('max-age');
});

test('each sign-in has its own allowance of calls a minute', async ({ serverWith }) => {
  const { given, url } = await serverWith({ RATE_LIMIT: '3' });
  const admin = await given.admin();
  const phone = await given.signIn(admin.email);
  for (let call = 0; call < 3; call++) await admin.read('/api/user/me');

  const refused = await admin.get('/api/user/me');
  expect([refused.status, refused.headers.get('retry-after')]).toEqual([
    429,
    expect.stringMatching(/^\d\d$/),
  ]);
  expect(refused.body.error).toContain('3 en 1 min');
  expect((await phone.get('/api/user/me')).status).toBe(200);
  const statuses = [];
  for (let call = 0; call < 4; call++) {
    const cookie = admin.cookie.slice(0, -4) + `abc${call}`;
    statuses.push((await fetch(`${url}/api/user/me`, { headers: { cookie } })).status);
  }
  expect(statuses, 'made-up cookies share their address’s allowance').toEqual([401, 401, 401, 429]);
});

test('a body of very many values is refused before any is checked', async ({ given }) => {
  const answer = await given.visitor().post('/api/auth/login', { a: Array(500_000).fill(1) });
  expect(answer).toMatchObject({ status: 413, body: { code: 'too_large' } });
});

test('a sign-in has ten live streams at most', async ({ given, server }) => {
  const headers = { cookie: (await given.admin()).cookie };
  const streams = [];
  while (streams.length < 11) streams.push(await fetch(`${server.url}/api/live`, { headers }));
  expect(streams.slice(-2).map(({ status }) => status)).toEqual([200, 429]);
  for (const { body } of streams) await body.cancel();
});

test.skipIf(inject('postgresUrl'))(
  'short of disk space, reading goes on and writing waits',
  async ({ given, server }) => {
    const admin = await given.admin();
    const free = Math.floor(roomIn(server.services.config.DATA_DIR, 0) / 2 ** 20);
    for (const MIN_FREE_MB of [2 * free, 10 * free]) {
      await server.finishJobs();
      server.set({ MIN_FREE_MB });
      expect(await admin.post('/api/children', child)).toMatchObject({
        status: 503,
        body: { code: 'disk_full' },
      });
      expect([await admin.read('/api/children'), (await admin.get('/api/health')).status]).toEqual([[], 200]);
      server.set({ MIN_FREE_MB: 50 });
    }
    await succeeded(admin.post('/api/children', child));
  },
);

test('a write leaves an audit row of ids, and the log holds no personal data', async ({ given, server }) => {
  const admin = await given.admin();
  const parent = await given.parent();
  await admin.read(`/api/parent/by-email?email=${parent.email}`);

  expect(
    await server.query(
      admin.centerId,
      sql`select account_id, subject_id from audit_events where action = 'parent.create'`,
    ),
  ).toEqual([{ account_id: admin.id, subject_id: parent.id }]);
  expect(server.logLines.map((line) => JSON.parse(line))).toContainEqual(
    expect.objectContaining({ level: 'info', method: 'POST', route: '/api/parent', status: 201 }),
  );
  expect(server.logLines.join('')).not.toMatch(
    new RegExp(`example.org|Anaïs|2001:db8|${admin.cookie.split('=')[1]}`),
  );

  const failure = await server
    .query(admin.centerId, sql`select ${'Zoé Lefèvre'}::integer`)
    .catch(describeError);
  expect(failure).toMatchObject({ cause: { code: '22P02' } });
  expect(JSON.stringify(failure)).not.toContain('Zoé');
});
