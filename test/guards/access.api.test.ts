import { sql } from 'drizzle-orm';
import { features } from '#server/app.ts';
import { expect, test } from '#test/support/api.ts';
import { createGiven } from '#test/support/given.ts';
import { callers, createWorld, onlookers, withOnlookers } from './world.ts';

/*
 * Walks every route as every kind of caller. Each file in `access/` gives a row for each route of
 * one feature: the status that each caller gets, in the order of `callers`, then what is sent.
 * `send` runs once for each caller, so it can make a record that the call uses up. It gives the
 * path's values with the query or the body, and `form` for an upload. A row that harms the people
 * themselves asks for `{ ownWorld: true }`.
 */
const rows = Object.assign(
  {},
  ...Object.values(import.meta.glob('./access/*.ts', { eager: true, import: 'default' })),
);
const routes = features.flatMap((feature) => feature.routes);

function call(client, route, { form, ...payload } = {}) {
  const [method, template] = route.split(' ');
  const path = template.replace(/{(\w+)}/g, (_, name) => {
    const value = payload[name];
    delete payload[name];
    return value;
  });
  const hasBody = method !== 'GET' && method !== 'DELETE';
  return hasBody
    ? client.send(method, path, form ?? payload)
    : client.send(method, `${path}?${new URLSearchParams(payload)}`);
}

let sharedWorld;

test('every route has a row, and every row a route', () => {
  expect(Object.keys(rows).toSorted()).toEqual(routes.map(({ endpoint }) => endpoint.route).toSorted());
});

test.for(routes.map((route) => [route.endpoint.route, route]))(
  '%s',
  async ([name, { endpoint, isPublic }], { server }) => {
    const [expected, send = () => ({}), { ownWorld } = {}] = rows[name];
    const newWorld = () => createWorld(createGiven(server.url));
    const world = await (ownWorld ? newWorld() : (sharedWorld ??= newWorld()));
    const auditCount = async ({ centerId }) =>
      (await server.query(centerId, sql`select count(*) from audit_events`))[0].count;

    const statuses = {};
    for (const [caller, forbiddenTexts] of Object.entries(callers)) {
      const payload = await send(world, world[caller]);
      const center = caller === 'otherAdmin' ? world.otherAdmin : world.admin;
      const auditedBefore = await auditCount(center);
      // A public call comes from a new device, so that signing in or out changes no one’s identity.
      const client = isPublic ? world.given.visitor() : world[caller];
      const { status, body, bytes } = await call(client, name, payload);
      statuses[caller] = status;

      expect(
        forbiddenTexts.filter((text) => bytes.includes(text)),
        `told to ${caller}`,
      ).toEqual([]);
      if (status < 300 && endpoint.answer) expect(endpoint.answer.safeParse(body).error).toBeUndefined();
      if (status >= 400) expect(body).toMatchObject({ code: expect.any(String), error: expect.any(String) });
      if (!isPublic && !name.startsWith('GET')) {
        expect((await auditCount(center)) > auditedBefore, `audited for ${caller}`).toBe(status < 300);
      }
    }
    expect(statuses).toEqual(
      Object.fromEntries(Object.keys(callers).map((caller, index) => [caller, expected[index]])),
    );
  },
);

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
