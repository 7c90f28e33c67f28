import { randomUUID } from 'node:crypto';
import { day } from '#server/platform/clock.ts';
import { expect, test } from '#test/support/api.ts';
import { succeeded } from '#test/support/client.ts';
import { publish } from '#test/support/feed.ts';
import { password, uniqueEmail } from '#test/support/given.ts';
import { prescribe, separatedFamily } from '#test/support/safety.ts';

test('nothing that protects someone answers 402, and nothing else gets through with it', async ({
  given,
  server,
  clock,
}) => {
  server.set({ SUBSCRIPTIONS: 'on' });
  const { admin, nanny, mother, father, child, path } = await separatedFamily(given);
  const treatment = await prescribe(mother, path, { until: '2027-02-01' });
  const contact = await succeeded(mother.post(`${path}/contacts`, { name: 'Fatou Sow', mayCollect: true }));
  const post = await publish(nanny);
  const guardians = (suspended) => [{ parentId: mother.id }, { parentId: father.id, suspended }];
  clock.advance(16 * day);

  for (const protect of [
    () => mother.post(`${path}/photo-consent`, { consent: false }),
    () => mother.put('/api/user/me', { notifyByEmail: false }),
    () => mother.delete(`${path}/contacts/${contact.id}`),
    () => nanny.put(`${path}/safety`, { allergies: 'Lait' }),
    () =>
      nanny.post('/api/medication/doses', { id: randomUUID(), childId: child.id, treatmentId: treatment.id }),
    () => mother.post(`${path}/treatments/${treatment.id}/withdraw`),
    () => admin.put(path, { guardians: guardians(true), was: { allergies: 'Lait' } }),
    () => admin.post(`${path}/barred`, { name: 'Marc Vidal' }),
    () => admin.patch(`/api/feed/${post.id}`, { taggedChildIds: [child.id] }),
    () => admin.delete(`/api/feed/${post.id}`),
    () => admin.put(`/api/parent/${father.id}`, { email: uniqueEmail() }),
    () => admin.delete(`/api/nannies/${nanny.id}`),
  ]) {
    await succeeded(protect());
  }
  for (const refused of [
    admin.put(path, { guardians: guardians(false) }),
    admin.put(path, { guardians: guardians(true), payCotisation: true }),
    admin.put(path, { guardians: [...guardians(true), { name: 'Paul Roy' }] }),
    mother.put('/api/user/me', { notifyByEmail: true, city: 'Cassis' }),
  ]) {
    expect((await refused).status).toBe(402);
  }
});

test('a parent who can no longer sign in withdraws their consent with their password', async ({
  given,
  server,
  clock,
}) => {
  server.set({ SUBSCRIPTIONS: 'on' });
  const { mother, path } = await separatedFamily(given);
  await succeeded(mother.post(`${path}/photo-consent`, { consent: true }));
  clock.advance(16 * day);
  const withdraw = (secret) =>
    given.visitor().post('/api/photo-consent/withdrawal', { email: mother.email, password: secret });
  expect((await withdraw('a guess')).status).toBe(401);
  expect(await succeeded(withdraw(password))).toEqual({ children: 1 });
  expect((await mother.read(`${path}/photo-consent`)).consent).toBe(false);
});
