import { sql } from 'drizzle-orm';
import { expect, test } from '#test/support/api.ts';
import { createClient, succeeded } from '#test/support/client.ts';

const path = '/api/schedules';
const painting = { date: '2026-12-17', startTime: '09:30', endTime: '10:45', name: 'Peinture' };

async function center(given) {
  const admin = await given.admin();
  const nanny = await given.nanny();
  const colleague = await given.nanny({ name: 'Inès Morel' });
  const draft = (fields) => ({ ...painting, nannyIds: [nanny.id], ...fields });
  const add = (fields, author = admin) => succeeded(author.post(path, draft(fields)));
  return { admin, nanny, colleague, draft, add };
}

const outcomeOf = ({ status, body }) => [status, body?.code, Object.keys(body?.fields ?? {})];
const namesOf = (records) => records.map(({ name }) => name);

/** Their notifications about activities, oldest first. */
async function toldTo(person) {
  const { items } = await person.read('/api/notifications');
  return items.filter(({ link }) => link.startsWith('/activites')).toReversed();
}

test('an activity is added, changed field by field, and deleted', async ({ given }) => {
  const { admin, nanny, colleague, add } = await center(given);
  const added = await add({ name: '<b>Peinture</b>', comment: 'Tabliers', nannyIds: [nanny.id, nanny.id] });
  const address = `${path}/${added.id}`;
  expect(added).toEqual({
    ...painting,
    id: expect.any(String),
    start: painting.startTime,
    end: painting.endTime,
    name: '<b>Peinture</b>',
    comment: 'Tabliers',
    nannies: [{ id: nanny.id, name: 'Hélène Roux', archived: false }],
    nannyIds: [nanny.id],
    editable: true,
  });
  expect((await admin.put(address, {})).body).toEqual(added);
  expect((await admin.put(address, { endTime: '11:00' })).body).toEqual({
    ...added,
    endTime: '11:00',
    end: '11:00',
  });

  const change = { comment: '', date: '2026-12-17T23:30:00Z', nannyIds: [colleague.id, nanny.id] };
  await succeeded(admin.put(address, change));
  expect(await admin.read(address)).toMatchObject({
    comment: null,
    date: '2026-12-18',
    nannyIds: [nanny.id, colleague.id],
  });

  await succeeded(admin.delete(address));
  expect([(await admin.get(address)).status, await admin.read(path)]).toEqual([404, []]);
});

test('the form’s rules hold on adding and on changing, and a refusal changes nothing', async ({ given }) => {
  const { admin, draft, add } = await center(given);
  const kept = await add();
  const stranger = await given.anotherCenter().nanny();
  for (const [fields, ...outcome] of [
    [{ date: '2026-12-14' }, 400, 'past_date', ['date']],
    [{ date: '2027-02-30' }, 400, 'invalid', ['date']],
    [{ startTime: '06:59' }, 400, 'outside_hours', ['startTime']],
    [{ endTime: '19:01' }, 400, 'outside_hours', ['endTime']],
    [{ endTime: '09:30' }, 400, 'end_not_after_start', ['endTime']],
    [{ startTime: '11:00' }, 400, 'end_not_after_start', ['endTime']],
    [{ date: '2026-12-14', endTime: '20:00' }, 400, 'past_date', ['date', 'endTime']],
    [{ startTime: '9h30' }, 400, 'invalid', ['startTime']],
    [{ name: ' ' }, 400, 'invalid', ['name']],
    [{ comment: 'a'.repeat(2001) }, 400, 'invalid', ['comment']],
    [{ nannyIds: [] }, 400, 'nanny_needed', ['nannyIds']],
    [{ name: 'Autre', nannyIds: [stranger.id] }, 404, 'not_found', ['nannyIds']],
  ]) {
    expect(outcomeOf(await admin.post(path, draft(fields)))).toEqual(outcome);
    expect(outcomeOf(await admin.put(`${path}/${kept.id}`, fields))).toEqual(outcome);
  }
  expect(await admin.read(path)).toEqual([kept]);
});

test('an activity can fill today, and once past can only be postponed', async ({ given, clock }) => {
  const { admin, add } = await center(given);
  const { id } = await add({ date: '2026-12-15', startTime: '07:00', endTime: '19:00' });
  clock.set('2026-12-15T23:30:00Z');
  expect((await admin.put(`${path}/${id}`, { name: 'Collage' })).body.error).toBe(
    'Vous ne pouvez pas ajouter ou modifier une activité sur une date passée.',
  );
  expect((await admin.put(`${path}/${id}`, { date: '2026-12-16' })).status).toBe(200);
});

test('lists are in order of time, by range and by nanny, in a fixed number of statements', async ({
  given,
  server,
}) => {
  const { admin, nanny, colleague, add } = await center(given);
  await add({ name: 'Sieste', startTime: '13:00', endTime: '15:00', nannyIds: [nanny.id, colleague.id] });
  const statementsForOne = await server.statementsOf(() => admin.read(path));
  await add();
  await add({ name: 'Kermesse', date: '2027-06-25', nannyIds: [colleague.id] });

  expect(namesOf(await admin.read(path))).toEqual(['Peinture', 'Sieste', 'Kermesse']);
  expect(namesOf(await admin.read(`${path}?start=2026-12-18&end=2027-06-25`))).toEqual(['Kermesse']);
  const hers = await admin.read(`/api/nannies/${colleague.id}/schedules?start=2026-12-17&end=2026-12-17`);
  expect(hers.map(({ name, nannies }) => [name, namesOf(nannies)])).toEqual([
    ['Sieste', ['Hélène Roux', 'Inès Morel']],
  ]);
  expect((await admin.get(`${path}?start=2026-01-01&end=2028-01-01`)).body.code).toBe('range_too_long');
  expect(await server.statementsOf(() => admin.read(path))).toHaveLength(statementsForOne.length);
});

test('a nanny reads all, writes those she is on, and can hand one over', async ({ given }) => {
  const { nanny, colleague, add } = await center(given);
  const { id } = await add({}, nanny);
  const address = `${path}/${id}`;
  expect(await colleague.read(path)).toMatchObject([{ id, editable: false }]);
  expect((await colleague.put(address, { nannyIds: [colleague.id] })).body.code).toBe('not_on_activity');

  expect((await nanny.put(address, { nannyIds: [colleague.id] })).body.editable).toBe(false);
  expect([(await nanny.delete(address)).status, (await colleague.delete(address)).status]).toEqual([
    403, 204,
  ]);
});

test('a parent reads only with authority over a child', async ({ given }) => {
  const { nanny, add } = await center(given);
  const { id } = await add();
  const mother = await given.parent();
  const uncle = await given.parent();
  const suspended = await given.parent();
  await given.child({
    guardians: [
      { parentId: mother.id },
      { parentId: uncle.id, authority: false },
      { parentId: suspended.id, suspended: true },
    ],
  });
  const addresses = [path, `${path}/${id}`, `/api/nannies/${nanny.id}/schedules`];
  const statusesFor = (person) => Promise.all(addresses.map(async (it) => (await person.get(it)).status));

  expect(await mother.read(path)).toMatchObject([{ id, editable: false }]);
  expect(await statusesFor(await given.parent())).toEqual([200, 200, 200]);
  expect(await statusesFor(uncle)).toEqual([403, 403, 403]);
  expect(await statusesFor(suspended)).toEqual([403, 403, 403]);
  await given.child({ name: 'Noé', parentId: uncle.id });
  expect(await statusesFor(await given.parent())).toEqual([200, 200, 200]);
  expect(await statusesFor(uncle)).toEqual([200, 200, 200]);
});

test('an activity outlives its nanny’s archiving, but she joins no other', async ({ given }) => {
  const { admin, nanny, colleague, draft, add } = await center(given);
  const address = `${path}/${(await add()).id}`;
  await succeeded(admin.delete(`/api/nannies/${nanny.id}`));

  expect((await admin.put(address, draft({ name: 'Collage' }))).status).toBe(200);
  expect(await admin.read(`/api/nannies/${nanny.id}/schedules`)).toMatchObject([
    { name: 'Collage', nannies: [{ name: 'Hélène Roux', archived: true }] },
  ]);
  expect((await admin.put(address, { nannyIds: [nanny.id, colleague.id] })).status).toBe(200);
  expect((await admin.put(address, { nannyIds: [nanny.id] })).body.code).toBe('nanny_needed');
  expect(outcomeOf(await admin.post(path, draft()))).toEqual([404, 'not_found', ['nannyIds']]);
});

test('each change tells its nannies and the guardians of their children that day, once, without e-mail', async ({
  given,
  server,
}) => {
  const { admin, nanny, colleague, add } = await center(given);
  const mother = await given.parent();
  const uncle = await given.parent();
  const friday = await given.parent();
  const guardians = [{ parentId: mother.id }, { parentId: uncle.id, authority: false }];
  for (const name of ['Zoé', 'Noé'])
    await given.plan(await given.child({ name, guardians }), nanny, ['2026-12-17']);
  await given.plan(await given.child({ parentId: friday.id }), colleague, ['2026-12-17', '2026-12-18']);
  async function mailCount() {
    await server.finishJobs();
    return server.query(admin.centerId, sql`select count(*) from emails`);
  }
  const mailBefore = await mailCount();

  const { id } = await add({ comment: 'Sans arachide' }, nanny);
  await succeeded(admin.put(`${path}/${id}`, { name: 'Peinture' }));
  await succeeded(admin.put(`${path}/${id}`, { date: '2026-12-18', nannyIds: [colleague.id] }));
  await succeeded(admin.delete(`${path}/${id}`));

  const told = await Promise.all([admin, nanny, colleague, mother, uncle, friday].map(toldTo));
  expect(told.map((messages) => messages.map(({ title }) => title))).toEqual([
    [],
    ['Activité modifiée'],
    ['Activité modifiée', 'Activité annulée'],
    ['Nouvelle activité', 'Activité modifiée'],
    [],
    ['Activité modifiée', 'Activité annulée'],
  ]);
  expect(told[3][0]).toMatchObject({
    body: '«\u00a0Peinture\u00a0», jeudi 17 décembre, de 09:30 à 10:45.',
    link: `/activites?week=2026-12-14&activity=${id}`,
  });
  expect(told[5][1].link).toBe('/activites?week=2026-12-14');
  expect(await mailCount()).toEqual(mailBefore);
});

test('the demo has three weeks of activities, and announces one', async ({ server }) => {
  const nanny = createClient(server.url);
  await succeeded(nanny.post('/api/demo/enter', { role: 'nanny' }));
  const all = await nanny.read(path);
  // The third Friday is Christmas Day, when the centre is closed.
  expect([all[0].date, all.at(-1).date]).toEqual(['2026-12-07', '2026-12-24']);
  expect(await toldTo(nanny)).toHaveLength(1);
});

test('a nanny plans with any colleague, and removing a past activity tells no one', async ({
  given,
  clock,
}) => {
  const nanny = await given.nanny();
  const colleague = await given.nanny({ name: 'Inès Morel' });
  const team = await nanny.read('/api/schedules/team');
  expect(team).toEqual([nanny, colleague].map(({ id, name }) => ({ id, name })));
  const activity = { date: '2026-12-15', startTime: '11:00', endTime: '12:00', name: 'Peinture' };
  const { body } = await nanny.post('/api/schedules', { ...activity, nannyIds: team.map(({ id }) => id) });

  clock.set('2026-12-16T09:00:00+01:00');
  expect((await nanny.delete(`/api/schedules/${body.id}`)).status).toBe(204);
  expect((await colleague.read('/api/notifications')).items).toMatchObject([{ title: 'Nouvelle activité' }]);
});
