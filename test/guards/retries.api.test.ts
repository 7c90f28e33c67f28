import { randomUUID } from 'node:crypto';
import { sql } from 'drizzle-orm';
import { features } from '#server/app.ts';
import { takesKey } from '#server/platform/http/idempotency.ts';
import { expect, test } from '#test/support/api.ts';
import { createGiven } from '#test/support/given.ts';
import { call, rows } from './rows.ts';
import { callers, createWorld } from './world.ts';

/* Sends every signed-in write twice at once, then again, under one `Idempotency-Key`. */
const writes = features
  .flatMap((feature) => feature.routes)
  .filter(({ endpoint, isPublic }) => !isPublic && !endpoint.route.startsWith('GET'))
  .map(({ endpoint }) => endpoint);

test('only files and the assistant’s stream go without a key', () => {
  expect(
    writes
      .filter((endpoint) => !takesKey(endpoint))
      .map(({ route }) => route)
      .toSorted(),
  ).toEqual([
    'PATCH /api/uploads/{id}',
    'POST /api/absences/{id}/certificate',
    'POST /api/applications/import',
    'POST /api/assistant',
    'POST /api/bank-statements',
    'POST /api/children/{id}/documents',
    'POST /api/children/{id}/portrait',
    'POST /api/children/{id}/prescription',
    'POST /api/import',
    'POST /api/import/preview',
    'POST /api/income-reviews/{year}/submission',
  ]);
});

test('a write that has several fields checks them against `was`, or is a switch', () => {
  const isEdit = ({ route, body }) => /^(PUT|PATCH)/.test(route) && body && !('was' in body.shape);
  expect(
    writes
      .filter(isEdit)
      .filter(({ body }) => Object.keys(body.shape).length > 1)
      .map(({ route }) => route),
  ).toEqual([
    // The old password is its own check.
    'PUT /api/user/password',
    // A verdict on a file that cannot change, and one guardian's yes or no.
    'PUT /api/documents/{id}',
    'PUT /api/children/{id}/authorisations/{authorisationId}',
  ]);
});

let sharedWorld;

test.for(writes.filter(takesKey).map((endpoint) => [endpoint.route, endpoint]))(
  '%s',
  async ([name, endpoint], { server }) => {
    const [statuses, send = () => ({}), { ownWorld } = {}] = rows[name];
    const newWorld = () => createWorld(createGiven(server.url));
    const world = await (ownWorld ? newWorld() : (sharedWorld ??= newWorld()));
    const role = Object.keys(callers).find((_, index) => statuses[index] < 300) ?? 'admin';
    const payload = await send(world, world[role]);
    const headers = { 'idempotency-key': randomUUID() };
    const again = () => call(world[role], name, payload, headers);
    const traces = async () =>
      (
        await server.query(
          world.admin.centerId,
          sql`select count(*) from audit_events where action <> 'account.detach'`,
        )
      )[0].count;

    const before = await traces();
    const pair = await Promise.all([again(), again()]);
    const afterPair = await traces();
    const answers = [...pair, await again()].map(({ status, body }) => ({ status, body }));
    if (payload.form) return void expect(answers.filter(({ status }) => status >= 500)).toEqual([]);

    expect(await traces()).toBe(afterPair);
    if (name === 'DELETE /api/user') {
      // Its first try ends the sign-in that a repeat would need.
      expect([answers.at(-1).status, afterPair - before]).toEqual([401, 1]);
      return;
    }
    expect(answers).toEqual([answers[0], answers[0], answers[0]]);
    expect(answers[0].status).toBe(statuses[Object.keys(callers).indexOf(role)]);
    if (answers[0].status >= 300) return;
    const other = await call(world[role], name, { ...payload, somethingElse: 1 }, headers);
    expect(other.body.code).toBe('idempotency_key_reused');

    if (!endpoint.body?.shape.was || name.startsWith('POST')) return;
    const stale = Object.fromEntries(
      Object.keys(endpoint.body.shape).map((field) => [field, 'something older']),
    );
    expect((await call(world[role], name, { ...payload, was: stale })).body.code).toBe('edit_conflict');
  },
);
