import { succeeded } from '#test/support/client.ts';
import { randomUUID } from 'node:crypto';
import { codeFor, pairedTablet } from '#test/support/door.ts';
import { isForFinance } from './finance.ts';
import { sql } from 'drizzle-orm';
import { features } from '#server/app.ts';
import { expect, test } from '#test/support/api.ts';
import { createGiven } from '#test/support/given.ts';
import { call, rows } from './rows.ts';
import { outsiders, withOutsiders, callers, createWorld, onlookers, withOnlookers } from './world.ts';

/* Walks every route as every kind of caller. */
const routes = features.flatMap((feature) => feature.routes);

/** Staff can tag any child in a photo, so they are told every child's name, and nothing more. */
const toldToAllStaff = ['GET /api/feed/children'];

/** Sends a row's call as one caller after another. A read or a refusal uses no record up, so the next caller meets the same. */
function inTurn(name, world) {
  const [, send = () => ({})] = rows[name];
  const isTheCallersOwn = send.length > 1;
  let payload;
  return {
    prepare: async (caller) => (payload ??= await send(world, world[caller])),
    async sendAs(client) {
      const answer = await call(client, name, payload);
      if (isTheCallersOwn || (answer.status < 400 && !name.startsWith('GET'))) payload = undefined;
      return answer;
    },
  };
}

let sharedWorld;

test('every route has a row, and every row a route', () => {
  expect(Object.keys(rows).toSorted()).toEqual(routes.map(({ endpoint }) => endpoint.route).toSorted());
});

test.for(routes.map((route) => [route.endpoint.route, route]))(
  '%s',
  async ([name, { endpoint, isPublic }], { server }) => {
    const [expected, , { ownWorld } = {}] = rows[name];
    const newWorld = () => createWorld(createGiven(server.url));
    const world = await (ownWorld ? newWorld() : (sharedWorld ??= newWorld()));
    const isAudited = !isPublic && !name.startsWith('GET');
    const auditCount = async ({ centerId }) =>
      (await server.query(centerId, sql`select count(*) from audit_events`))[0].count;

    const { prepare, sendAs } = inTurn(name, world);
    const statuses = {};
    for (const [caller, forbiddenTexts] of Object.entries(callers)) {
      await prepare(caller);
      const center = caller === 'otherAdmin' ? world.otherAdmin : world.admin;
      const auditedBefore = isAudited && (await auditCount(center));
      // A public call comes from a new device, so that signing in or out changes no one’s identity.
      const client = isPublic ? world.given.visitor() : world[caller];
      const { status, body, bytes } = await sendAs(client);
      statuses[caller] = status;

      const mayKnow = toldToAllStaff.includes(name) && caller === 'otherNanny' ? 'Secretname' : undefined;
      expect(
        forbiddenTexts.filter((text) => text !== mayKnow && bytes.includes(text)),
        `told to ${caller}`,
      ).toEqual([]);
      if (status < 300 && endpoint.answer) expect(endpoint.answer.safeParse(body).error).toBeUndefined();
      if (status >= 400) expect(body).toMatchObject({ code: expect.any(String), error: expect.any(String) });
      if (isAudited) {
        expect((await auditCount(center)) > auditedBefore, `audited for ${caller}`).toBe(status < 300);
      }
    }
    expect(statuses).toEqual(
      Object.fromEntries(Object.keys(callers).map((caller, index) => [caller, expected[index]])),
    );
  },
);

let widerWorld;

test.for(routes.filter(({ isPublic }) => !isPublic).map(({ endpoint }) => endpoint.route))(
  '%s, for finance and for a parent who runs another centre',
  async (name, { server }) => {
    const [expected, , { ownWorld } = {}] = rows[name];
    const newWorld = () => createWorld(createGiven(server.url)).then(withOutsiders);
    const world = await (ownWorld ? newWorld() : (widerWorld ??= newWorld()));

    const { prepare, sendAs } = inTurn(name, world);
    const statuses = {};
    for (const [caller, forbiddenTexts] of Object.entries(outsiders)) {
      await prepare(caller);
      const { status, bytes } = await sendAs(world[caller]);
      statuses[caller] = status;
      expect(
        forbiddenTexts.filter((text) => bytes.includes(text)),
        `told to ${caller}`,
      ).toEqual([]);
    }

    // An admin cannot delete the last admin's account.
    const allowed = name === 'DELETE /api/user' ? 204 : expected[5];
    expect(isForFinance(name) ? [allowed] : [403, 404]).toContain(statuses.finance);
    expect(statuses.neighbour).toBe(expected[2]);
  },
);

test('the door tablet opens its own routes alone, with its token as a sign-in too', async ({ given }) => {
  const world = await createWorld(given);
  const tablet = await pairedTablet(given);
  const code = await codeFor(world.admin, world.parent);
  const { passes } = await succeeded(tablet.post('/api/door/code', { code }));
  const own = {
    'GET /api/door/roster': {},
    'POST /api/door/code': { code },
    'POST /api/door/taps': {
      id: randomUUID(),
      ticket: passes[0].ticket,
      type: 'arrival',
      at: '2026-12-15T08:00:00Z',
    },
  };
  const cookie = `${tablet.cookie}; frimousse_session=${tablet.cookie.split('=')[1]}`;

  for (const { endpoint, isPublic } of routes) {
    const { route } = endpoint;
    if (isPublic && !own[route]) continue;
    const ids = Object.fromEntries([...route.matchAll(/{(\w+)}/g)].map(([, name]) => [name, world.child.id]));
    const { status, bytes } = await call(tablet, route, own[route] ?? ids, { cookie });
    expect.soft(own[route] ? [200, 204] : [401], route).toContain(status);
    expect
      .soft(
        ['Secret allergy', ...callers.parent].filter((text) => bytes.includes(text)),
        route,
      )
      .toEqual([]);
  }
  for (const person of [world.admin, world.nanny, world.parent])
    expect((await person.get('/api/door/roster')).status).toBe(401);
});

const reads = routes
  .filter(({ endpoint, isPublic }) => !isPublic && endpoint.route.startsWith('GET'))
  .map(({ endpoint }) => endpoint.route);
let watchedWorld;

test.for(reads)('%s tells no guardian more than they may know', async (name, { server }) => {
  const world = await (watchedWorld ??= createWorld(createGiven(server.url)).then(withOnlookers));
  const [, send = () => ({})] = rows[name];
  const payload = await send(world, world.parent);
  for (const [caller, forbiddenTexts] of Object.entries(onlookers)) {
    const { status, bytes } = await call(world[caller], name, payload);
    expect(status, `for ${caller}`).toBeLessThan(500);
    expect(
      forbiddenTexts.filter((text) => bytes.includes(text)),
      `told to ${caller}`,
    ).toEqual([]);
  }
});
