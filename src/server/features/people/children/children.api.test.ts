import { expect, test } from '#test/support/api.ts';
import { succeeded } from '#test/support/client.ts';

test('names sort as in French', async ({ given }) => {
  for (const name of ['Zoé', 'Farid', 'Éloïse', 'david']) await given.child({ name });
  const listed = await (await given.admin()).read('/api/children');
  expect(listed.map(({ name }) => name)).toEqual(['david', 'Éloïse', 'Farid', 'Zoé']);
});

test('age and group come from the birth date, and are needed without one', async ({ given }) => {
  const admin = await given.admin();
  const refusedFields = async (fields) =>
    Object.keys(
      (await admin.post('/api/children', { name: 'Noé', sexe: 'masculin', ...fields })).body.fields,
    );

  expect(await given.child({ age: 5, group: 'G6' })).toMatchObject({
    age: 2,
    group: 'G3',
    newThisMonth: true,
  });
  expect(await given.child({ birthDate: '2027-03-01' })).toMatchObject({ age: 0, group: 'G1' });
  expect(await given.child({ birthDate: null, age: 0, group: 'G2' })).toMatchObject({ age: 0, group: 'G2' });
  expect(await refusedFields({})).toEqual(['age', 'group']);
  expect(await refusedFields({ birthDate: '2025-02-30' })).toEqual(['birthDate']);
  expect(await refusedFields({ birthDate: '1985-02-03' })).toEqual(['birthDate']);
  expect(await admin.read('/api/children')).toHaveLength(3);
});

test('the list brings today’s presence and the month’s days and amount', async ({ given }) => {
  const [admin, nanny, child] = [await given.admin(), await given.nanny(), await given.child()];
  await given.plan(child, nanny, ['2026-11-30', '2026-12-14', '2026-12-15']);
  expect(await admin.read('/api/children')).toMatchObject([
    { present: true, billing: { days: 2, amount: 4 } },
  ]);
  expect(await admin.read(`/api/children/${child.id}/billing?month=2026-11`)).toEqual({ days: 1, amount: 2 });
});

test('a nanny edits a child’s record, but not the guardians, nannies or money', async ({ given }) => {
  const [nanny, parent] = [await given.nanny(), await given.parent()];
  const { id } = await given.child({ nannyIds: [nanny.id], parentId: parent.id });
  const path = `/api/children/${id}`;
  const seen = await nanny.read(path);
  expect(seen.guardians).toEqual([
    { parentId: parent.id, name: parent.name, email: parent.email, phone: null, authority: true },
  ]);

  for (const fields of [
    { guardians: [] },
    { guardians: [{ parentId: parent.id, authority: false }] },
    { guardians: [{ parentId: parent.id, suspended: true }] },
    { parentName: 'Someone Else' },
    { nannyIds: [] },
    { payCotisation: true },
  ]) {
    expect((await nanny.put(path, { name: 'Other', ...fields })).body.code).toBe('admins_only_field');
  }
  expect((await nanny.put(path, { ...seen, allergies: 'Kiwi' })).body).toEqual({
    ...seen,
    allergies: 'Kiwi',
  });
});

test('archiving keeps the days up to today, and restoring brings back no others', async ({ given }) => {
  const [admin, nanny, parent] = [await given.admin(), await given.nanny(), await given.parent()];
  const child = await given.child({ nannyIds: [nanny.id], parentId: parent.id });
  await given.plan(child, nanny, ['2026-12-14', '2026-12-15', '2026-12-16']);
  await succeeded(nanny.delete(`/api/children/${child.id}`));

  for (const person of [admin, nanny, parent]) expect(await person.read('/api/children')).toEqual([]);
  for (const person of [nanny, parent]) expect(await person.read('/api/children?archived=true')).toEqual([]);
  expect(await admin.read('/api/children?archived=true')).toMatchObject([{ id: child.id }]);

  await succeeded(admin.post(`/api/children/${child.id}/restore`));
  expect(await parent.read('/api/children')).toMatchObject([{ id: child.id, billing: { days: 2 } }]);
});

test('a cotisation adds a year to today or to its current end, whichever is later', async ({
  given,
  clock,
}) => {
  const [{ email }, child] = [await given.admin(), await given.child()];
  async function pay(amount) {
    const admin = await given.signIn(email);
    const paid = await succeeded(admin.put(`/api/children/${child.id}`, { payCotisation: true, amount }));
    return [paid.cotisationPaidUntil, paid.cotisationAmount];
  }

  expect(child).toMatchObject({ cotisationPaidUntil: null, cotisationAmount: 15 });
  expect(await pay()).toEqual(['2027-12-15', 15]);
  expect(await pay(17.5)).toEqual(['2028-12-15', 17.5]);
  clock.set('2029-03-01T10:00:00+01:00');
  expect(await pay()).toEqual(['2030-03-01', 17.5]);
});
