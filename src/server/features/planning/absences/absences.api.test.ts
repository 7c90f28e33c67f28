import { expect, test } from '#test/support/api.ts';
import { succeeded } from '#test/support/client.ts';
import { givenFamily } from '#test/support/reports.ts';

const refusalOf = ({ status, body }) => [status, body.code, ...Object.keys(body.fields ?? {})];

test('a parent’s declaration leaves the bill alone until an admin qualifies it', async ({ given, clock }) => {
  clock.set('2026-11-27T07:00:00+01:00');
  const { admin, nanny, parent, child } = await givenFamily(given);
  await given.plan(child, nanny, ['2026-11-27', '2026-11-30', '2026-12-01']);
  const billedDays = async (month) =>
    (await admin.read(`/api/children/${child.id}/billing?month=${month}`)).days;
  const illness = { childId: child.id, firstDay: '2026-11-27', lastDay: '2026-12-01', reason: 'illness' };

  for (const author of [parent, nanny]) {
    for (const wish of [{ reason: 'hospitalisation' }, { reason: 'certified_illness' }, { excused: true }]) {
      const answer = await author.post('/api/absences', { ...illness, ...wish });
      expect(refusalOf(answer)).toEqual([403, 'admin_decides_billing', ...Object.keys(wish)]);
    }
  }
  const answers = await Promise.all(
    [1, 2].map(() => parent.post('/api/absences', { ...illness, note: 'Varicelle' })),
  );
  expect(answers.map(({ status }) => status).toSorted()).toEqual([201, 409]);
  expect([await billedDays('2026-11'), await billedDays('2026-12')]).toEqual([2, 1]);

  for (const member of [admin, nanny]) {
    const { items } = await member.read('/api/notifications');
    expect(items.filter(({ title }) => title.startsWith('Absence'))).toHaveLength(1);
    expect(JSON.stringify(items)).toContain('du vendredi 27 novembre au mardi 1er décembre');
    expect(JSON.stringify(items)).not.toMatch(/varicelle|malad/i);
  }

  expect(await admin.read('/api/absences?month=2027-01')).toMatchObject({
    absences: [],
    toQualify: [{ month: '2026-11', count: 1 }],
  });
  const [pending] = (await admin.read('/api/absences')).absences;
  expect(pending).toMatchObject({ qualified: false, note: 'Varicelle', authorName: parent.name });
  const outcomes = async (month) =>
    (await admin.read(`/api/absences?month=${month}`)).absences[0].days.map(({ outcome }) => outcome);
  expect(await outcomes('2026-11')).toEqual(['billed', 'billed']);

  const path = `/api/absences/${pending.id}`;
  await succeeded(admin.put(path, { reason: 'certified_illness' }));
  expect([await outcomes('2026-11'), await outcomes('2026-12')]).toEqual([
    ['waiting', 'deducted'],
    ['deducted'],
  ]);
  expect([await billedDays('2026-11'), await billedDays('2026-12')]).toEqual([1, 0]);
  expect(refusalOf(await parent.delete(path))).toEqual([403, 'not_withdrawable']);

  await succeeded(admin.put(path, { excused: true }));
  expect(await billedDays('2026-11')).toBe(0);
  const arrival = { id: crypto.randomUUID(), childId: child.id, type: 'arrival', at: clock.now() };
  await succeeded(nanny.post('/api/attendance/events', arrival));
  expect(await outcomes('2026-11')).toEqual(['attended', 'deducted']);
  await succeeded(admin.delete(path));
  expect(await billedDays('2026-11')).toBe(2);
});

test('a guardian sees that the other has declared, but neither their words nor their notes', async ({
  given,
}) => {
  const { admin, nanny, parent, child } = await givenFamily(given);
  const father = await given.parent({ name: 'Moussa' });
  const asParent = await succeeded(admin.post('/api/parent', { name: nanny.name, userId: nanny.userId }));
  const path = `/api/children/${child.id}/declarations`;
  const words = { childId: child.id, note: 'Chez moi, 3 allée des Cigales' };
  const absence = await succeeded(
    parent.post('/api/absences', { ...words, firstDay: '2026-12-20T23:30:00Z' }),
  );
  for (const notice of [
    { kind: 'note' },
    { kind: 'delay', expectedAt: '10:30' },
    { kind: 'delay', expectedAt: '11:00' },
  ])
    await succeeded(parent.post('/api/day-notices', { ...words, ...notice }));

  const told = { note: words.note, authorName: parent.name, withdrawable: false };
  const { absences, notices } = await nanny.read(path);
  expect(absences).toMatchObject([{ ...told, firstDay: '2026-12-21', lastDay: '2026-12-21' }]);
  expect(notices.toSorted((a, b) => a.kind.localeCompare(b.kind))).toMatchObject([
    { ...told, kind: 'delay', expectedAt: '11:00' },
    { ...told, kind: 'note', date: '2026-12-15' },
  ]);

  const guardians = [parent, father, asParent].map(({ id }) => ({ parentId: id }));
  await succeeded(admin.put(`/api/children/${child.id}`, { guardians }));
  const untold = { note: null, authorName: null, withdrawable: false };
  for (const other of [father, nanny]) {
    expect(await other.read(path)).toMatchObject({
      absences: [untold],
      notices: [{ ...untold, expectedAt: '11:00' }],
    });
    expect((await other.delete(`/api/absences/${absence.id}`)).status).toBe(403);
    expect((await other.delete(`/api/day-notices/${notices[0].id}`)).status).toBe(403);
  }

  await succeeded(
    admin.put(`/api/children/${child.id}`, {
      guardians: guardians.with(1, { parentId: father.id, authority: false }),
    }),
  );
  expect((await father.get(path)).status).toBe(404);
  expect((await father.post('/api/absences', { ...words, firstDay: '2026-12-22' })).status).toBe(404);
});

test('withdrawing keeps the days already missed, and bad declarations name their field', async ({
  given,
  clock,
}) => {
  const { admin, parent, child } = await givenFamily(given);
  const send = (path, fields) => parent.post(path, { childId: child.id, ...fields });
  for (const [path, fields, code, field] of [
    ['/api/absences', { firstDay: '2026-12-14' }, 'day_is_past', 'firstDay'],
    ['/api/absences', { firstDay: '2027-02-30' }, 'invalid', 'firstDay'],
    ['/api/absences', { firstDay: '2026-12-18', lastDay: '2026-12-17' }, 'range_reversed', 'lastDay'],
    ['/api/absences', { firstDay: '2026-12-18', lastDay: '2028-12-17' }, 'range_too_long', 'lastDay'],
    ['/api/day-notices', { kind: 'delay' }, 'invalid', 'expectedAt'],
    ['/api/day-notices', { kind: 'note', note: ' ' }, 'invalid', 'note'],
    ['/api/day-notices', { kind: 'note', note: 'Hier', date: '2026-12-14' }, 'day_is_past', 'date'],
  ])
    expect(refusalOf(await send(path, fields))).toEqual([400, code, field]);

  const running = await succeeded(send('/api/absences', { firstDay: '2026-12-15', lastDay: '2026-12-18' }));
  const coming = await succeeded(send('/api/absences', { firstDay: '2026-12-28' }));
  clock.set('2026-12-17T07:00:00+01:00');
  for (const { id } of [running, coming]) await succeeded(parent.delete(`/api/absences/${id}`));
  expect((await admin.read('/api/absences')).absences).toMatchObject([
    { firstDay: '2026-12-15', lastDay: '2026-12-16' },
  ]);
  expect((await parent.delete(`/api/absences/${running.id}`)).status).toBe(403);
});
