import { sql } from 'drizzle-orm';
import { day } from '#server/platform/clock.ts';
import { expect, runSchedule, test } from '#test/support/api.ts';
import { succeeded } from '#test/support/client.ts';
import { password } from '#test/support/given.ts';
import { givenFamily } from '#test/support/reports.ts';

const key = { 'idempotency-key': 'one' };

test('a report that is sent again is filed once, and its family told once', async ({
  given,
  mailTo,
  server,
  clock,
}) => {
  const { admin, nanny, parent, content } = await givenFamily(given);
  const reordered = Object.fromEntries(Object.entries(content).toReversed());
  const answers = await Promise.all(
    [content, reordered, content].map((body) => nanny.post('/api/reports', body, key)),
  );

  expect(new Set(answers.map(({ status, body }) => `${status} ${body.id}`))).toEqual(
    new Set([`201 ${answers[0].body.id}`]),
  );
  expect(await admin.read('/api/reports')).toHaveLength(1);
  expect(await mailTo(parent.email)).toHaveLength(1);
  const kept = () =>
    server.query(admin.centerId, sql`select id, request, decode(answer, 'base64') from keyed_writes`);
  expect(JSON.stringify((await kept()).map(({ decode }) => Buffer.from(decode).toString()))).not.toContain(
    'Genou',
  );

  // A key is its sender's own.
  expect((await admin.post('/api/reports', content, key)).body.id).not.toBe(answers[0].body.id);
  clock.advance(8 * day);
  await runSchedule(server, 'system.forget_keys');
  expect(await kept()).toEqual([]);
});

test('a refusal leaves the key free, even after slow work', async ({ given }) => {
  const admin = await given.admin();
  const change = (oldPassword) =>
    admin.put('/api/user/password', { oldPassword, newPassword: 'a new password' }, key);
  expect((await change('wrong')).body.code).toBe('wrong_password');
  expect([(await change(password)).status, (await change(password)).status]).toEqual([200, 200]);
  expect(
    (await admin.post('/api/children', {}, { 'idempotency-key': 'x'.repeat(256) })).body.fields,
  ).toHaveProperty('Idempotency-Key');
});

test('of two people who change one field at once, the second is refused, whatever the route', async ({
  given,
}) => {
  const { admin, nanny, child } = await givenFamily(given);
  const [path, was] = [`/api/children/${child.id}`, { allergies: null }];
  const answers = await Promise.all([
    admin.put(path, { allergies: 'Lait', was }),
    nanny.put(`${path}/safety`, { allergies: 'Arachide', was }),
  ]);

  const [saved, refused] = answers.toSorted((a, b) => a.status - b.status);
  expect(refused).toMatchObject({ status: 409, body: { code: 'edit_conflict', changed: ['allergies'] } });
  const renamed = await succeeded(admin.put(path, { name: 'Zoé L.', was: { name: child.name } }));
  expect(renamed.allergies).toBe(saved.body.allergies);
});

test('`was` tells nothing of what an answer leaves out', async ({ given }) => {
  const admin = await given.admin();
  expect((await admin.put('/api/user/me', { was: { passwordHash: 'a guess' } })).status).toBe(200);
});
