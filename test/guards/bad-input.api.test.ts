import { sql } from 'drizzle-orm';
import { constantFrom, sample } from 'fast-check';
import { expect, test } from '#test/support/api.ts';
import { createGiven } from '#test/support/given.ts';
import { badValuesFor, edgesOf, fieldsOf, valueAt, withValueAt } from './bad-values.ts';
import { call, rows } from './rows.ts';
import { callers, createWorld } from './world.ts';

/*
 * Takes a valid call to each route of the OpenAPI document, and spoils one field at a time. Each field gets
 * its own bounds, another centre's id, and a seeded pick of each kind of bad value. `BAD_INPUT=all` sends
 * every value, which takes some minutes.
 */
const isThorough = process.env.BAD_INPUT === 'all';
let seed = 20_261_215;
const pick = (values) =>
  isThorough ? values : sample(constantFrom(...values), { seed: seed++, numRuns: 1 });

/** Notes every row that is written. A rollback takes the note back with it. */
const watchWrites = sql`do $$ declare name text; begin
  create table written (what text, center text);
  create function note_write() returns trigger language plpgsql as $f$ begin
    insert into written values (tg_table_name, current_setting('frimousse.center', true));
    return null;
  end $f$;
  for name in select tablename from pg_tables where schemaname = 'public' and rowsecurity loop
    execute format('create trigger watch after insert or update or delete on %I for each row execute function note_write()', name);
  end loop;
end $$`;

function fieldsOfOperation({ parameters, requestBody }) {
  const inAddress = parameters.filter((parameter) => parameter.in !== 'header');
  const properties = Object.fromEntries(inAddress.map(({ name, schema }) => [name, schema]));
  return [{ properties }, requestBody?.content['application/json']?.schema ?? {}].flatMap((one) =>
    fieldsOf(one),
  );
}

/** The most powerful caller whom the route serves, so that a bad value gets as far as it can. */
function callerOf(route) {
  const statusOf = (name) => rows[route][0][Object.keys(callers).indexOf(name)];
  return ['admin', 'nanny', 'parent'].find((name) => statusOf(name) < 300) ?? 'admin';
}

function foreignIdFor(path, { admin, child, nanny, parent, assignment }) {
  const name = path.findLast((key) => typeof key === 'string');
  const ids = { child: child.id, nanny: nanny.id, replacement: nanny.id, parent: parent.id, user: admin.id };
  return Object.entries(ids).find(([kind]) => name.toLowerCase().includes(kind))?.[1] ?? assignment.id;
}

/** An event stream stays open, so this client reads only its status. */
function hangingUp(url, { cookie }) {
  async function send(_method, path) {
    const { status, body } = await fetch(url + path, { headers: { cookie } });
    await body.cancel();
    return { status };
  }
  return { send };
}

test(
  'no bad value, in any field of any route, gives a 500 or leaves part of a write',
  async ({ serverWith, annotate }) => {
    const server = await serverWith({});
    const run = async (query) => (await server.services.database.inDirectory((tx) => tx.execute(query))).rows;
    const takeWrites = () => run(sql`delete from written returning *`);
    const newWorld = () => createWorld(createGiven(server.url));
    await run(watchWrites);
    const foreign = await newWorld();
    let world = await newWorld();

    /** A call that succeeds can use its record up, or spoil the world for the next one. */
    async function prepare(route, isRetry) {
      const [, send = () => ({})] = rows[route];
      try {
        const client = world[callerOf(route)];
        await client.read('/api/user/me');
        const payload = (await send(world, client)) ?? {};
        await server.finishJobs();
        await takeWrites();
        return { client, payload };
      } catch (error) {
        if (isRetry) throw error;
        world = await newWorld();
        return prepare(route, true);
      }
    }

    const faults = [];
    const counts = { routes: 0, sent: 0, accepted: 0 };

    async function spoil(route, operation) {
      const isRead = route.startsWith('GET');
      const isStream = isRead && operation.responses[200]?.content['text/event-stream'];
      let valid = await prepare(route);
      const { form: _form, ...usual } = valid.payload;

      for (const { path, schema } of fieldsOfOperation(operation)) {
        const isId = /"(uu|gu)id"/.test(JSON.stringify(schema)) && !schema.items && !schema.properties;
        const values = [...edgesOf(schema), ...badValuesFor(schema, valueAt(usual, path)).flatMap(pick)];
        for (const value of isId ? [foreignIdFor(path, foreign), ...values] : values) {
          valid ??= await prepare(route);
          const { form, ...fields } = valid.payload;
          const payload = withValueAt(
            operation.requestBody?.content['application/json'] ? fields : { form, ...fields },
            path,
            value,
          );
          // From a new address each time, so that no limit hides what a public call does with the value.
          const signedIn = isStream ? hangingUp(server.url, valid.client) : valid.client;
          const client = operation.security.length === 0 ? createGiven(server.url).visitor() : signedIn;
          const { status, body } = await call(client, route, payload);
          const sent = `${route}, ${path.join('.')} = ${JSON.stringify(value)?.slice(0, 60)}`;
          counts.sent += 1;

          // 503 is how a call says that its outside service is not set up.
          if (status >= 500 && status !== rows[route][0][5]) faults.push(`${sent}: ${status} ${body?.code}`);
          if (isRead) continue;
          const writes = await takeWrites();
          const harm = writes.filter(({ center }) => status >= 400 || center === foreign.admin.centerId);
          if (harm.length > 0) faults.push(`${sent}: ${status}, and wrote ${harm.map(({ what }) => what)}`);
          if (status >= 400) continue;
          counts.accepted += 1;
          valid = undefined;
          if (rows[route][2]?.ownWorld) world = await newWorld();
        }
      }
    }

    const { paths } = await foreign.admin.read('/api/openapi.json');
    const operations = Object.entries(paths).flatMap(([path, methods]) =>
      Object.entries(methods).map(([method, operation]) => [`${method.toUpperCase()} ${path}`, operation]),
    );
    // Reads come last, so that they meet whatever odd values the writes have let in.
    const isRead = ([route]) => Number(route.startsWith('GET'));
    for (const [route, operation] of operations.toSorted((a, b) => isRead(a) - isRead(b))) {
      await spoil(route, operation).catch((error) => faults.push(`${route}: ${error.message}`));
      counts.routes += 1;
    }
    await server.finishJobs();
    await annotate(JSON.stringify(counts));

    expect(faults).toEqual([]);
    expect(server.logLines.filter((line) => line.includes('"level":"error"'))).toEqual([]);
    expect(counts.routes).toBe(Object.keys(rows).length);
  },
  isThorough ? 3_600_000 : 400_000,
);
