import { expect, runSchedule, test } from '#test/support/api.ts';
import { tell } from '#test/support/notifications.ts';

const path = '/api/notifications';
const numbered = (count) =>
  Array.from({ length: count }, (_, index) => ({ link: `/reports?n=${index + 1}` }));
const idsOf = async (person) => (await person.read(path)).items.map(({ id }) => id);
const unreadOf = async (person) => (await person.read(`${path}/unread-count`)).unread;

test('a notification reads in the language of the request, and links to its subject', async ({
  server,
  given,
}) => {
  const parent = await given.parent();
  await tell(server, parent, { tags: ['Zoé'] });

  expect(await parent.read(path)).toMatchObject({
    page: 1,
    items: [
      {
        title: 'Nouveau rapport',
        body: 'Un rapport concerne <b>Zoé</b>.',
        read: false,
        createdAt: '2026-12-15T09:00:00.000Z',
        link: '/reports',
        data: { type: 'report', tags: ['Zoé'] },
      },
    ],
  });
  expect((await parent.get(path, { 'accept-language': 'en' })).body.items[0].title).toBe('New report');
});

test('pages hold 20, newest first, even when all were made at one instant', async ({ server, given }) => {
  const admin = await given.admin();
  expect(await admin.read(path)).toMatchObject({ items: [], page: 1, pageCount: 1, total: 0 });
  await tell(server, admin, ...numbered(41));

  const pages = await Promise.all([1, 2, 3, 4].map((page) => admin.read(`${path}?page=${page}`)));
  expect(pages.map(({ items }) => items.length)).toEqual([20, 20, 1, 0]);
  expect(pages[1]).toMatchObject({ page: 2, pageCount: 3, total: 41 });
  expect(pages.flatMap(({ items }) => items)).toMatchObject(numbered(41).toReversed());
});

test.for(['0', '-1', '1.5', 'two', '1e30'])('page=%s is refused by name', async (page, { given }) => {
  const { status, body } = await (await given.admin()).get(`${path}?page=${page}`);
  expect([status, Object.keys(body.fields)]).toEqual([400, ['page']]);
});

test('today and this week start at the centre’s midnight', async ({ server, given, clock }) => {
  const admin = await given.admin();
  // In Paris: Sunday 23:59, Monday 00:00, Monday 23:59, Tuesday 00:00.
  for (const instant of ['13T22:59', '13T23:00', '14T22:59', '14T23:00']) {
    clock.set(`2026-12-${instant}Z`);
    await tell(server, admin);
  }
  clock.set();
  expect(await admin.read(`${path}/stats`)).toEqual({ unread: 4, today: 1, week: 3 });

  await given.settings({ timeZone: 'America/Martinique' });
  expect(await admin.read(`${path}/stats`)).toEqual({ unread: 4, today: 0, week: 2 });
  // The same offset, under a name that PostgreSQL does not know.
  await given.settings({ timeZone: 'PRT' });
  expect(await admin.read(`${path}/stats`)).toEqual({ unread: 4, today: 0, week: 2 });
});

test('reading, unreading and deleting touch the caller’s own only', async ({ server, given }) => {
  const [parent, admin] = [await given.parent(), await given.admin()];
  await tell(server, parent, ...numbered(3));
  await tell(server, admin);
  const [first, second, third] = await idsOf(parent);

  await parent.put(`${path}/${first}/read`);
  expect((await parent.read(path)).items.map(({ read }) => read)).toEqual([true, false, false]);
  const { body } = await parent.put(`${path}/mark-all-read`);
  expect(new Set(body.ids)).toEqual(new Set([second, third]));
  await parent.put(`${path}/${second}/unread`);
  expect([await unreadOf(parent), await unreadOf(admin)]).toEqual([1, 1]);

  expect((await admin.put(`${path}/${second}/read`)).status).toBe(404);
  expect((await admin.put(`${path}/${first}/unread`)).status).toBe(404);
  expect((await admin.delete(`${path}/${first}`)).status).toBe(404);
  await parent.delete(`${path}/${second}`);
  expect(await idsOf(parent)).toEqual([first, third]);
  await parent.delete(path);
  expect([(await idsOf(parent)).length, (await idsOf(admin)).length]).toEqual([0, 1]);
});

test('the count that pages poll is one read', async ({ server, given }) => {
  const admin = await given.admin();
  const statements = await server.statementsOf(() => admin.read(`${path}/unread-count`));
  expect(statements.length).toBeLessThanOrEqual(5);
  expect(statements.join('\n')).not.toMatch(/^(insert|update)/m);
});

test('notifications are discarded after 180 days', async ({ server, given, clock }) => {
  const admin = await given.admin();
  for (const day of ['2026-06-17', '2026-06-19']) {
    clock.set(`${day}T09:00Z`);
    await tell(server, admin, { tags: [day] });
  }
  clock.set();
  await runSchedule(server, 'notifications.tidy');
  expect((await admin.read(path)).items.map(({ data }) => data.tags)).toEqual([['2026-06-19']]);
});
