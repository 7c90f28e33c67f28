import { sql } from 'drizzle-orm';
import { expect, test } from '#test/support/api.ts';
import { succeeded } from '#test/support/client.ts';
import { separatedFamily } from '#test/support/safety.ts';

const namesOf = (people) => people.map(({ name }) => name).toSorted();
const contact = (name, fields) => ({
  name,
  phone: '06 39 98 00 01',
  isEmergency: true,
  mayCollect: true,
  ...fields,
});

test('each guardian keeps their own contacts, and staff see them all while that guardian has authority', async ({
  given,
}) => {
  const { admin, nanny, mother, father, path, changeFather } = await separatedFamily(given);
  const add = (who, ...person) => who.post(`${path}/contacts`, contact(...person));
  const odile = await succeeded(add(mother, 'Odile'));
  const fatou = await succeeded(add(father, 'Fatou'));
  await succeeded(add(admin, 'Sur papier', { parentId: mother.id }));
  await succeeded(add(nanny, 'Assistante sociale'));
  const seenBy = async (who) => namesOf((await who.read(`${path}/safety`)).contacts);

  expect(await seenBy(mother)).toEqual(['Odile', 'Sur papier']);
  expect(await seenBy(father)).toEqual(['Fatou']);
  expect(await seenBy(nanny)).toEqual(['Assistante sociale', 'Fatou', 'Odile', 'Sur papier']);
  expect((await mother.read(`${path}/safety`)).guardians).toMatchObject([{ phone: '06 39 98 11 11' }]);
  expect((await nanny.read(`${path}/safety`)).guardians).toHaveLength(2);

  expect((await mother.put(`${path}/contacts/${fatou.id}`, { mayCollect: false })).status).toBe(404);
  expect((await mother.delete(`${path}/contacts/${fatou.id}`)).status).toBe(404);
  expect((await add(mother, 'Autre', { parentId: father.id })).body.code).toBe('own_name_only');
  expect((await add(mother, 'Autre', { isEmergency: false, mayCollect: false })).status).toBe(400);
  expect((await mother.put(`${path}/contacts/${odile.id}`, { phone: '' })).body.code).toBe('phone_needed');
  expect((await mother.put(`${path}/contacts/${odile.id}`, { relation: 'Mamie' })).body).toEqual({
    ...odile,
    relation: 'Mamie',
  });

  await changeFather({ authority: false });
  expect((await father.get(`${path}/safety`)).status).toBe(404);
  expect(await seenBy(nanny)).not.toContain('Fatou');
  expect((await nanny.read(`${path}/safety`)).guardians[1]).toMatchObject({ mayCollect: false });
});

test('a bar shows to staff, and to nobody of the family, even one who works there', async ({
  given,
  server,
}) => {
  const { admin, nanny, mother, father, child, path } = await separatedFamily(given);
  await succeeded(mother.post(`${path}/contacts`, contact('Marc Vidal')));
  const before = await mother.read(`${path}/safety`);
  const bar = await succeeded(admin.post(`${path}/barred`, { name: 'VIDAL Marc', note: 'Jugement' }));
  await succeeded(admin.post(`${path}/barred`, { name: father.name }));

  expect(await nanny.read(`${path}/safety`)).toMatchObject({
    barred: [{ name: father.name }, bar],
    guardians: [{ id: mother.id }, { isBarred: true }],
    contacts: [{ isBarred: true }],
  });
  expect(await mother.read(`${path}/safety`)).toEqual(before);

  const herself = await succeeded(admin.post('/api/parent', { name: nanny.name, userId: nanny.userId }));
  await succeeded(admin.put(path, { parentId: herself.id }));
  expect(await nanny.read(`${path}/safety`)).toMatchObject({
    barred: null,
    guardians: [{ id: herself.id }],
    contacts: [],
  });

  await succeeded(admin.delete(`${path}/barred/${bar.id}`));
  expect((await admin.read(`${path}/safety`)).contacts[0]).not.toHaveProperty('isBarred');
  const reads = sql`select subject_id from audit_events where action = 'safety.read'`;
  expect(await server.query(admin.centerId, reads)).toEqual(
    Array.from({ length: 5 }, () => ({ subject_id: child.id })),
  );
});

test('staff keep the doctor, the care plan and the vaccines', async ({ given }) => {
  const admin = await given.admin();
  const child = await given.child();
  const change = (fields) => admin.put(`/api/children/${child.id}/safety`, fields);
  await succeeded(
    change({ carePlan: 'Appeler le 15', carePlanUntil: '2027-06-30', vaccineStatus: 'provisional' }),
  );
  expect((await change({ doctorName: 'Dr Aubert' })).body).toMatchObject({
    doctorName: 'Dr Aubert',
    carePlan: 'Appeler le 15',
    vaccineCheckedOn: '2026-12-15',
    vaccineDeadline: '2027-03-15',
  });
  expect((await change({ carePlan: '' })).body).toMatchObject({ carePlan: null, carePlanUntil: null });
  expect((await change({ vaccineCheckedOn: '2026-12-16' })).body.code).toBe('in_the_future');
});
