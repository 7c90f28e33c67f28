import { expect, test } from '#test/support/api.ts';
import { succeeded } from '#test/support/client.ts';

const linkOf = async (person) => new URL((await succeeded(person.post('/api/calendar-link'))).url).pathname;

async function center(given) {
  const [admin, nanny, parent] = [await given.admin(), await given.nanny(), await given.parent()];
  await succeeded(admin.put('/api/holidays/region', { region: 'none' }));
  const zoe = await given.child({ parentId: parent.id });
  await given.plan(zoe, nanny, ['2026-12-16']);
  await given.plan(await given.child({ name: 'Noé Benali' }), nanny, ['2026-12-16', '2026-12-31']);
  const open = (link) => given.visitor().get(link);
  const lines = async (link, name) =>
    (await open(link)).bytes.toString().match(new RegExp(`(?<=^${name}.*:).+`, 'gm')) ?? [];
  return { admin, nanny, parent, zoe, open, lines };
}

test('a nanny gets one event a day, and a parent those of their own children', async ({ given }) => {
  const { nanny, parent, open, lines } = await center(given);
  const hers = await linkOf(nanny);
  expect((await open(hers)).headers.get('content-type')).toBe('text/calendar; charset=utf-8');
  expect(await lines(hers, 'SUMMARY')).toEqual(['Noé et Zoé', 'Noé']);
  expect(await lines(hers, 'DTSTART;VALUE=DATE')).toEqual(['20261216', '20261231']);
  expect(await lines(hers, 'DTEND;VALUE=DATE')).toEqual(['20261217', '20270101']);
  expect(await lines(await linkOf(parent), 'SUMMARY')).toEqual(['Zoé avec Hélène Roux']);
});

test('a closed day takes the place of what was planned on it', async ({ given }) => {
  const { admin, nanny, lines } = await center(given);
  const thursdayToSunday = { firstDay: '2026-12-31', lastDay: '2027-01-03', label: 'Hiver' };
  await succeeded(admin.post('/api/closures', thursdayToSunday));
  const closed = 'Structure fermée (Hiver)';
  expect(await lines(await linkOf(nanny), 'SUMMARY')).toEqual([closed, closed, 'Noé et Zoé']);
});

test('the feed follows what its owner may see now, and dies when they are archived', async ({ given }) => {
  const { admin, nanny, parent, zoe, open, lines } = await center(given);
  const [hers, theirs] = [await linkOf(nanny), await linkOf(parent)];
  await succeeded(
    admin.put(`/api/children/${zoe.id}`, { guardians: [{ parentId: parent.id, suspended: true }] }),
  );
  expect((await open(theirs)).status).toBe(200);
  expect(await lines(theirs, 'SUMMARY')).toEqual([]);

  await succeeded(admin.delete(`/api/nannies/${nanny.id}`));
  await succeeded(admin.delete(`/api/parent/${parent.id}`));
  expect([(await open(hers)).status, (await open(theirs)).status]).toEqual([404, 404]);

  await succeeded(admin.post(`/api/nannies/${nanny.id}/restore`));
  expect((await open(hers)).status).toBe(404);
});

test('a director who is also a nanny gets only her own days', async ({ given }) => {
  const { admin, lines } = await center(given);
  const herself = await succeeded(admin.post('/api/nannies', { name: admin.name, userId: admin.id }));
  await given.plan(await given.child({ name: 'Léa;Lou,' }), herself, ['2026-12-17']);
  expect(await lines(await linkOf(admin), 'SUMMARY')).toEqual([String.raw`Léa\;Lou\,`]);
});

test('a new link ends the old one, revoking ends both, and no token is logged', async ({ given, server }) => {
  const { nanny, open } = await center(given);
  const links = [await linkOf(nanny), await linkOf(nanny)];
  const statuses = () => Promise.all(links.map(async (link) => (await open(link)).status));
  expect(await statuses()).toEqual([404, 200]);
  expect(await nanny.read('/api/calendar-link')).toEqual({ createdAt: '2026-12-15T09:00:00.000Z' });

  await succeeded(nanny.delete('/api/calendar-link'));
  expect(await statuses()).toEqual([404, 404]);
  expect(await nanny.read('/api/calendar-link')).toEqual({ createdAt: null });
  expect(server.logLines.join('')).toContain('/api/calendar/:token/planning.ics');
  for (const link of links) expect(server.logLines.join('')).not.toContain(link.split('/')[3]);
});

test('the demo makes no link', async ({ given, server }) => {
  const visitor = await given.nanny();
  await server.markAsDemo(await given.admin());
  expect((await visitor.post('/api/calendar-link')).body.code).toBe('not_in_demo');
});

test('a calendar with no day still has a component', async ({ given }) => {
  await succeeded((await given.admin()).put('/api/holidays/region', { region: 'none' }));
  const { bytes } = await given.visitor().get(await linkOf(await given.nanny()));
  expect(bytes.toString()).toMatch(/^BEGIN:VTIMEZONE\r\n[^]+END:VTIMEZONE\r\nEND:VCALENDAR/m);
});
