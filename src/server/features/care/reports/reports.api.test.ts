import { sql } from 'drizzle-orm';
import { expect, test } from '#test/support/api.ts';
import { succeeded } from '#test/support/client.ts';
import { givenFamily } from '#test/support/reports.ts';

const setGuardians = (admin, child, guardians) =>
  succeeded(admin.put(`/api/children/${child.id}`, { guardians }));

test('a nanny files a report about an eight-month-old, with the usual defaults', async ({ given }) => {
  const { nanny, parent, child, content } = await givenFamily(given, { birthDate: '2026-04-10' });
  const { status, body } = await nanny.post('/api/reports', content);

  expect(status).toBe(201);
  expect(body).toMatchObject({
    ...content,
    type: 'incident',
    priority: 'moyenne',
    status: 'en_attente',
    details: null,
    child: { id: child.id, name: 'Zoé Lefèvre', initials: 'ZL', age: 0, ageInMonths: 8, group: 'G1' },
    nanny: { id: nanny.id, name: 'Hélène Roux', initials: 'HR', role: 'Nounou_Senior' },
    editable: true,
    readBy: [],
  });
  expect(await parent.read(`/api/parent/child/${child.id}/reports`)).toMatchObject([
    { id: body.id, editable: false, read: false },
  ]);
});

test('the age is the one on the report’s day, in the centre’s time zone', async ({ given }) => {
  const { file } = await givenFamily(given, { birthDate: '2024-02-29' });
  expect((await file({ date: '2025-02-27' })).child).toMatchObject({ age: 0, ageInMonths: 11, group: 'G1' });
  expect(await file({ date: '2025-02-27T23:30:00Z' })).toMatchObject({
    date: '2025-02-28',
    child: { age: 1, group: 'G2' },
  });
});

test('duration and children involved belong to behaviour reports only', async ({ given }) => {
  const { nanny, file } = await givenFamily(given);
  const facts = { duration: '10 minutes', childrenInvolved: 2 };
  const none = { duration: null, childrenInvolved: null };
  expect(await file({ ...facts, type: 'soin' })).toMatchObject(none);

  const { id } = await file({ ...facts, type: 'comportement', details: 'Un tricycle' });
  expect((await nanny.put(`/api/reports/${id}`, { priority: 'basse' })).body).toMatchObject({
    ...facts,
    type: 'comportement',
    details: 'Un tricycle',
  });
  expect((await nanny.put(`/api/reports/${id}`, { type: 'incident', details: '' })).body).toMatchObject({
    ...none,
    priority: 'basse',
    details: null,
  });
});

test('bad input names its field, and files nothing', async ({ given }) => {
  const { nanny, content } = await givenFamily(given);
  for (const [field, value] of [
    ['summary', '  '],
    ['summary', 'a\0b'],
    ['details', 'a'.repeat(10_001)],
    ['date', '2026-02-30'],
    ['time', '24:00'],
    ['type', 'autre'],
    ['childrenInvolved', 0],
    ['nannyId', undefined],
  ]) {
    const { status, body } = await nanny.post('/api/reports', { ...content, [field]: value });
    expect([status, Object.keys(body.fields)]).toEqual([400, [field]]);
  }
  expect(await nanny.read('/api/reports')).toEqual([]);
});

test('a nanny reads her colleague’s report, but writes only her own', async ({ given }) => {
  const { admin, nanny, child, content, file } = await givenFamily(given);
  const colleague = await given.nanny({ name: 'Inès Morel' });
  await succeeded(admin.put(`/api/children/${child.id}`, { nannyIds: [nanny.id, colleague.id] }));
  const path = `/api/reports/${(await file()).id}`;

  expect(await colleague.read(path)).toMatchObject({ editable: false });
  for (const call of [
    colleague.post('/api/reports', content),
    colleague.put(path, { nannyId: colleague.id }),
    colleague.delete(path),
    nanny.put(path, { nannyId: colleague.id }),
  ]) {
    expect(await call).toMatchObject({ status: 403, body: { code: 'not_own_report' } });
  }
  const stranger = await given.child({ name: 'Ilyès', nannyIds: [colleague.id] });
  expect((await nanny.put(path, { childId: stranger.id })).status).toBe(404);

  await succeeded(admin.put(`/api/children/${child.id}`, { nannyIds: [colleague.id] }));
  expect((await nanny.get(path)).status).toBe(404);
  expect((await admin.put(path, { summary: 'Corrigé' })).body.nanny.id).toBe(nanny.id);
  expect((await admin.delete(path)).status).toBe(204);
  expect(await admin.read('/api/reports')).toEqual([]);
});

test('the nanny is one of the child’s, unless she reports for herself in a team that shares', async ({
  given,
}) => {
  const { admin, content, file } = await givenFamily(given);
  const other = await given.nanny({ name: 'Inès Morel' });
  expect(await admin.post('/api/reports', { ...content, nannyId: other.id })).toMatchObject({
    status: 400,
    body: { code: 'nanny_not_linked' },
  });
  const unlinked = await given.child({ name: 'Ilyès' });
  expect((await file({ childId: unlinked.id, nannyId: other.id }, admin)).nannyId).toBe(other.id);

  await given.settings({ teamSharesChildren: true });
  expect(await file({ nannyId: other.id }, other)).toMatchObject({ editable: true });
});

test('a nanny who is also a mother only reads her own child’s reports, and never who else has', async ({
  given,
}) => {
  const { admin, child, parent, content, file } = await givenFamily(given);
  const both = await given.nanny({ name: 'Inès Morel' });
  const asParent = await succeeded(admin.post('/api/parent', { name: 'Inès Morel', userId: both.userId }));
  await setGuardians(admin, child, [{ parentId: parent.id }, { parentId: asParent.id }]);
  const path = `/api/reports/${(await file()).id}`;

  const report = await succeeded(both.put(`${path}/read`));
  expect(report).toMatchObject({ editable: false, read: true });
  expect(report).not.toHaveProperty('readBy');
  expect((await both.put(path, { summary: 'Rien' })).status).toBe(403);
  expect((await both.post('/api/reports', { ...content, nannyId: both.id })).status).toBe(404);

  await given.settings({ teamSharesChildren: true });
  expect(await both.read(path)).not.toHaveProperty('readBy');
});

test('an archived child’s reports stay with the admin alone', async ({ given }) => {
  const { admin, nanny, parent, child, content, file } = await givenFamily(given);
  const { id } = await file();
  await succeeded(admin.delete(`/api/children/${child.id}`));

  expect([await nanny.read('/api/reports'), await parent.read('/api/reports')]).toEqual([[], []]);
  expect((await admin.put(`/api/reports/${id}`, { ...content, summary: 'Corrigé' })).status).toBe(200);
  expect((await admin.post('/api/reports', content)).status).toBe(404);
});

test.for([{ authority: false }, { suspended: true }])(
  'a guardian with %o neither reads nor is told',
  async (link, { given, mailTo }) => {
    const { admin, parent, child, file } = await givenFamily(given);
    const other = await given.parent({ name: 'Paul Marchetti' });
    await setGuardians(admin, child, [{ parentId: parent.id }, { parentId: other.id, ...link }]);
    const { id } = await file();

    expect(await other.read(`/api/reports?childId=${child.id}`)).toEqual([]);
    expect(await other.read('/api/reports/stats')).toEqual({ total: 0, week: 0, highPriority: 0, unread: 0 });
    for (const path of [`reports/${id}`, `reports/${id}/pdf`, `parent/child/${child.id}/reports`]) {
      expect((await other.get(`/api/${path}`)).status).toBe(404);
    }
    expect((await other.put(`/api/reports/${id}/read`)).status).toBe(404);
    expect(await mailTo(other.email)).toEqual([]);
  },
);

test('staff see who has read a report, and the other guardian does not', async ({ given, clock }) => {
  const { admin, nanny, parent, child, file } = await givenFamily(given);
  const father = await given.parent({ name: 'Paul Marchetti' });
  await setGuardians(admin, child, [{ parentId: parent.id }, { parentId: father.id }]);
  const path = `/api/reports/${(await file()).id}`;
  const seenByFather = await father.read(path);

  expect((await parent.put(`${path}/read`)).body.read).toBe(true);
  clock.advance(60_000);
  await succeeded(parent.put(`${path}/read`));
  expect((await nanny.read(path)).readBy).toEqual([
    { id: parent.id, name: 'Anaïs Lefèvre', readAt: '2026-12-15T09:00:00.000Z' },
  ]);
  expect(await father.read(path)).toEqual(seenByFather);
  expect((await parent.read('/api/reports/stats')).unread).toBe(0);
  expect((await father.read('/api/reports/stats')).unread).toBe(1);

  await succeeded(father.put(`${path}/read`));
  expect((await parent.put(`${path}/unread`)).body.read).toBe(false);
  expect((await admin.read(path)).readBy).toMatchObject([{ id: father.id }]);
});

test('a change clears the readings, and saving the same text does not', async ({ given }) => {
  const { nanny, parent, content, file } = await givenFamily(given);
  const path = `/api/reports/${(await file()).id}`;
  await succeeded(parent.put(`${path}/read`, { changedAt: null }));

  expect((await nanny.put(path, { ...content, details: '', duration: '1 h' })).body).toMatchObject({
    changedAt: null,
    readBy: [{ id: parent.id }],
  });
  const { changedAt, readBy } = await succeeded(nanny.put(path, { details: 'Un pansement' }));
  expect(readBy).toEqual([]);
  expect(await parent.put(`${path}/read`, { changedAt: null })).toMatchObject({
    status: 409,
    body: { code: 'report_changed' },
  });
  expect((await parent.put(`${path}/read`, { changedAt })).body.read).toBe(true);
  expect((await nanny.delete(path)).status).toBe(204);
});

test('guardians and admins are told in their language, with nothing of the content', async ({
  given,
  server,
  mailTo,
}) => {
  const { admin, nanny, parent, file } = await givenFamily(given, { name: '<b>Zoé</b>' });
  await succeeded(admin.put('/api/user/language', { language: 'en' }));
  const { id } = await file({ type: 'soin', priority: 'haute', summary: 'Fièvre', details: 'Paracétamol' });

  const [toParent, ...more] = await mailTo(parent.email);
  const [toAdmin] = await mailTo(admin.email);
  expect([toParent.subject, toAdmin.subject]).toEqual([
    'Nouveau rapport pour <b>Zoé</b>',
    'New report about <b>Zoé</b>',
  ]);
  expect([more, await mailTo(nanny.email)]).toEqual([[], []]);
  expect(toParent.text).toContain(`/reports?report=${id}`);
  expect(toParent.html).not.toContain('<b>Zoé');

  const told = await server.query(
    admin.centerId,
    sql`select type, link, title, body, tags from notifications`,
  );
  expect(told).toMatchObject([1, 2].map(() => ({ type: 'report', link: `/reports?report=${id}` })));
  expect(JSON.stringify([told, toParent.text, toParent.html, toAdmin.text])).not.toMatch(
    /Fièvre|Paracétamol|\b(soins?|care|haute)\b/i,
  );
});

test('the admin who files is not told, and an edit tells only a new family', async ({ given, mailTo }) => {
  const { admin, parent, file } = await givenFamily(given);
  const neighbour = await given.parent({ name: 'Sofia Benali' });
  const other = await given.child({ name: 'Ilyès', parentId: neighbour.id });
  const path = `/api/reports/${(await file({}, admin)).id}`;
  await succeeded(admin.put(path, { summary: 'Corrigé' }));
  await succeeded(admin.put(path, { childId: other.id }));

  const counts = [];
  for (const { email } of [admin, parent, neighbour]) counts.push((await mailTo(email)).length);
  expect(counts).toEqual([0, 1, 1]);
  expect((await parent.get(path)).status).toBe(404);
});

test('a report cannot be in the future', async ({ given }) => {
  const { nanny, content, file } = await givenFamily(given);
  const { id } = await file({ time: '10:04' });
  for (const future of [{ time: '10:30' }, { date: '2026-12-16' }]) {
    for (const { body } of [
      await nanny.post('/api/reports', { ...content, ...future }),
      await nanny.put(`/api/reports/${id}`, future),
    ])
      expect([body.code, Object.keys(body.fields)]).toEqual(['in_the_future', Object.keys(future)]);
  }
});
