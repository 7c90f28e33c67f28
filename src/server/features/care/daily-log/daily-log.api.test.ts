import { randomUUID } from 'node:crypto';
import { expect, test } from '#test/support/api.ts';
import { logEntry } from '#test/support/attendance.ts';

const at = (time) => `2026-12-14T${time}:00.000Z`;

test('the team keeps one log for a child, which a guardian reads', async ({ given }) => {
  const admin = await given.admin();
  const nanny = await given.nanny();
  const parent = await given.parent();
  const child = await given.child({ parentId: parent.id, nannyIds: [nanny.id] });
  const nap = await logEntry(nanny, child, 'nap', at('12:00'));
  const meal = await logEntry(nanny, child, 'meal', at('10:45'), { eaten: 'half', celsius: 39 });
  const slip = await logEntry(nanny, child, 'nappy', at('09:00'), { nappy: 'wet' });

  expect((await admin.put(`/api/daily-log/${nap.id}`, { endedAt: at('11:59') })).body.code).toBe(
    'nap_out_of_order',
  );
  await admin.put(`/api/daily-log/${nap.id}`, { endedAt: at('13:20') });
  await nanny.put(`/api/daily-log/${nap.id}`, { note: 'Avec son doudou' });
  await nanny.delete(`/api/daily-log/${slip.id}`);
  // A device that never heard the answers sends them again.
  await logEntry(nanny, child, 'nappy', at('09:00'), { id: slip.id, nappy: 'wet' });
  await logEntry(nanny, child, 'meal', at('10:45'), { id: meal.id, eaten: 'all' });

  expect((await parent.read(`/api/children/${child.id}/day?date=2026-12-14`)).entries).toMatchObject([
    { kind: 'meal', meal: 'lunch', eaten: 'half', celsius: null, authorName: 'Hélène Roux' },
    { kind: 'nap', at: at('12:00'), endedAt: at('13:20'), note: 'Avec son doudou' },
  ]);
});

test('a lunch written down at tea time is a lunch once its time is corrected', async ({ given }) => {
  const admin = await given.admin();
  const child = await given.child();
  const mealOnceMoved = async (details) => {
    const { id } = await logEntry(admin, child, 'meal', at('14:00'), { eaten: 'all', ...details });
    return (await admin.put(`/api/daily-log/${id}`, { at: at('10:45') })).body.meal;
  };
  expect(await mealOnceMoved()).toBe('lunch');
  expect(await mealOnceMoved({ meal: 'dinner' })).toBe('dinner');
});

test('an entry that lacks its detail, or has an impossible one, names the field', async ({ given }) => {
  const admin = await given.admin();
  const child = await given.child();
  const faults = [];
  for (const details of [
    { kind: 'meal' },
    { kind: 'note', note: ' ' },
    { kind: 'bottle', millilitres: 5000 },
    { kind: 'temperature', celsius: 98.6 },
  ]) {
    const entry = { id: randomUUID(), childId: child.id, at: at('09:00'), ...details };
    faults.push(...Object.keys((await admin.post('/api/daily-log', entry)).body.fields));
  }
  expect(faults).toEqual(['eaten', 'note', 'millilitres', 'celsius']);
});

test('a nap that two nannies logged is one nap for the family', async ({ given }) => {
  const admin = await given.admin();
  const nanny = await given.nanny();
  const parent = await given.parent();
  const child = await given.child({ parentId: parent.id, nannyIds: [nanny.id] });
  const second = await logEntry(nanny, child, 'nap', at('12:02'), { note: 'Avec son doudou' });
  await nanny.put(`/api/daily-log/${second.id}`, { endedAt: at('13:20') });
  await logEntry(admin, child, 'nap', at('12:00'));

  for (const view of ['day', 'timeline']) {
    expect((await parent.read(`/api/children/${child.id}/${view}?date=2026-12-14`)).entries).toMatchObject([
      { at: at('12:00'), endedAt: at('13:20'), note: 'Avec son doudou' },
    ]);
  }
});
