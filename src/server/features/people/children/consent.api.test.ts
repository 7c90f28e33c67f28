import { expect, test } from '#test/support/api.ts';
import { succeeded } from '#test/support/client.ts';

async function family(given) {
  const [admin, mother, father] = [
    await given.admin(),
    await given.parent(),
    await given.parent({ name: 'Moussa Diallo' }),
  ];
  const child = await given.child({ guardians: [{ parentId: mother.id }, { parentId: father.id }] });
  const path = `/api/children/${child.id}/photo-consent`;
  return {
    admin,
    mother,
    father,
    child,
    path,
    answer: (person, consent, parentId) => succeeded(person.post(path, { consent, parentId })),
    isAllowed: async () => (await admin.read(`${path}-summary`)).allowed,
    edit: (fields) => succeeded(admin.put(`/api/children/${child.id}`, fields)),
  };
}

test('one yes with the other’s silence or no does not allow photos', async ({ given }) => {
  const { mother, father, answer, isAllowed, edit } = await family(given);
  const state = async () => [await isAllowed(), (await edit({})).photoConsent];

  expect(await answer(mother, true)).toMatchObject({ consent: true, allowed: false });
  expect(await state()).toEqual([false, null]);
  await answer(father, false);
  expect(await state()).toEqual([false, false]);
  await answer(father, true);
  expect(await state()).toEqual([true, true]);
  await answer(mother, false);
  expect(await state()).toEqual([false, false]);
});

test('a child with no guardian is not allowed, and a new guardian must answer too', async ({ given }) => {
  const { admin, mother, father, answer, isAllowed, edit } = await family(given);
  expect(await admin.read(`/api/children/${(await given.child()).id}/photo-consent-summary`)).toEqual({
    allowed: false,
  });
  await answer(mother, true);
  await answer(father, true);
  await edit({ parentName: 'Awa Traoré' });
  expect(await isAllowed()).toBe(false);
});

test('an archived guardian’s refusal stands until their authority is removed', async ({ given }) => {
  const { admin, mother, father, answer, isAllowed, edit } = await family(given);
  await answer(mother, true);
  await answer(father, false);
  await succeeded(admin.delete(`/api/parent/${father.id}`));
  await edit({ guardians: [{ parentId: mother.id }] });
  expect(await isAllowed()).toBe(false);

  await edit({ guardians: [{ parentId: mother.id }, { parentId: father.id, authority: false }] });
  expect(await isAllowed()).toBe(true);
});

test('a parent gives and reads only their own answer, and only with authority', async ({ given }) => {
  const { admin, mother, father, path, answer, edit } = await family(given);
  await answer(father, false);
  expect((await mother.post(path, { consent: true, parentId: father.id })).status).toBe(403);
  expect(await mother.read(path)).toMatchObject({ consent: null, answers: [{ parentId: mother.id }] });

  await edit({ guardians: [{ parentId: mother.id }, { parentId: father.id, authority: false }] });
  expect((await father.post(path, { consent: true })).status).toBe(404);
  expect((await admin.post(path, { consent: true, parentId: father.id })).body.code).toBe('no_authority');
});

test('an admin records a paper form in the name of a guardian', async ({ given, clock }) => {
  const { admin, mother, path, answer } = await family(given);
  expect((await admin.post(path, { consent: true })).body.fields).toHaveProperty('parentId');
  const { answers } = await answer(admin, true, mother.id);
  expect(answers).toMatchObject([
    { consent: true, answeredAt: clock.now().toISOString() },
    { consent: null },
  ]);
  expect((await mother.read(path)).consent).toBe(true);
});

test('a nanny answers for her own child, and not for those in her care', async ({ given }) => {
  const [admin, nanny] = [await given.admin(), await given.nanny()];
  const herself = await succeeded(admin.post('/api/parent', { name: nanny.name, userId: nanny.userId }));
  const [own, minded] = [
    await given.child({ parentId: herself.id }),
    await given.child({ nannyIds: [nanny.id] }),
  ];
  const consentTo = ({ id }) => nanny.post(`/api/children/${id}/photo-consent`, { consent: true });

  expect((await consentTo(own)).body.allowed).toBe(true);
  expect((await consentTo(minded)).status).toBe(404);
  expect((await nanny.read('/api/children')).filter((child) => child.hasAuthority)).toMatchObject([
    { id: own.id },
  ]);
});
