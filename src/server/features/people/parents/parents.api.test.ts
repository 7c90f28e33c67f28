import { expect, test } from '#test/support/api.ts';
import { succeeded } from '#test/support/client.ts';
import { password, uniqueEmail } from '#test/support/given.ts';
import { tokenIn } from '#test/support/mail-server.ts';

const accept = (given, link) =>
  given.visitor().post('/api/auth/accept-invite', { token: tokenIn(link), password });

test('a name is split at its first space, and an edit keeps what it omits', async ({ given }) => {
  const parent = await given.parent({ name: 'Gaëtan Le Gall', phone: '06 39 98 00 03' });
  expect(parent).toMatchObject({ firstName: 'Gaëtan', lastName: 'Le Gall' });

  const position = { lat: 43.27, lon: 5.38, geodataRaw: { id: '13208_6071' } };
  const { body } = await parent.put(`/api/parent/${parent.id}`, { firstName: 'Jean Gaëtan', ...position });
  expect(body).toMatchObject({ name: 'Jean Gaëtan Le Gall', phone: '06 39 98 00 03', ...position });
  expect((await parent.read('/api/user/me')).name).toBe('Jean Gaëtan Le Gall');
});

test('an invitation goes only to a parent with an e-mail and no password', async ({ given, mailTo }) => {
  const admin = await given.admin();
  const add = (fields) => succeeded(admin.post('/api/parent', { name: 'Sofia Benali', ...fields }));
  const invited = await add({ email: uniqueEmail(), password: '' });
  const active = await add({ email: uniqueEmail(), password });
  const offline = await add({});

  expect([invited, active, offline].map(({ signIn }) => signIn)).toEqual(['invited', 'active', 'none']);
  expect([(await mailTo(invited.email)).length, (await mailTo(active.email)).length]).toEqual([1, 0]);
  expect((await admin.read('/api/parent/admin')).stats).toEqual({ parentsCount: 3 });
});

test('correcting a mistyped address ends its link, and a copied link works once', async ({
  given,
  mailTo,
}) => {
  const admin = await given.admin();
  const parent = await succeeded(
    admin.post('/api/parent', { name: 'Sofia Benali', email: uniqueEmail('typo') }),
  );
  const [astray] = await mailTo(parent.email);
  const email = uniqueEmail('sofia');
  await succeeded(admin.put(`/api/parent/${parent.id}`, { email }));

  expect((await accept(given, astray.text)).status).toBe(400);
  expect(await mailTo(email)).toHaveLength(1);
  const { url } = await succeeded(admin.post(`/api/users/${parent.userId}/invitation`, {}));
  expect([(await accept(given, url)).status, (await accept(given, url)).status]).toEqual([200, 400]);
  expect((await admin.post(`/api/users/${parent.userId}/invitation`, {})).body.code).toBe(
    'already_activated',
  );
});

test('a nanny reads her children’s parents, without their other children or their shares', async ({
  given,
}) => {
  const [nanny, parent] = [await given.nanny(), await given.parent()];
  await given.parent({ name: 'Sofia Benali' });
  const hers = await given.child({ parentId: parent.id, nannyIds: [nanny.id] });
  await given.child({ name: 'Noé', parentId: parent.id });

  const { parents } = await nanny.read('/api/parent/admin');
  expect(parents.map(({ id, children }) => [id, children])).toEqual([
    [parent.id, [{ child: { id: hers.id, name: hers.name } }]],
  ]);
  expect((await nanny.put(`/api/parent/${parent.id}`, { newPassword: password })).status).toBe(403);
});

async function separatedFamily(given) {
  const nanny = await given.nanny();
  const anais = await given.parent({ address: '14 rue des Mimosas', phone: '06 39 98 11 11' });
  const moussa = await given.parent({
    name: "Moussa N'Diaye",
    email: uniqueEmail('moussa'),
    address: '3 allée des Cigales',
    phone: '06 39 98 22 22',
  });
  const guardians = [anais, moussa].map(({ id }) => ({ parentId: id, share: 50 }));
  return { nanny, anais, moussa, child: await given.child({ guardians, nannyIds: [nanny.id] }) };
}

/** Which of `other`'s details turn up in what `asker` is told by these calls. */
async function learnt(asker, other, paths) {
  const lookups = [`/api/parent/${other.id}`, `/api/parent/by-email?email=${other.email}`];
  const lists = ['/api/user/me', '/api/parent/admin', '/api/nannies'];
  const found = [];
  for (const path of [...lookups, ...lists, ...paths]) {
    const { bytes } = await asker.get(path);
    const details = [other.address, other.phone, other.email].filter((detail) => bytes.includes(detail));
    found.push(...details.map((detail) => `${detail} in ${path}`));
  }
  return found;
}

test('neither guardian can learn the other’s address, phone or e-mail', async ({ given }) => {
  const admin = await given.admin();
  const { nanny, anais, moussa, child } = await separatedFamily(given);
  const [day] = await given.plan(child, nanny, ['2026-11-02', '2026-12-16']);
  await succeeded(admin.post('/api/payment-history/2026/11/close'));
  const paths = [
    '/api/children',
    '/api/parent/children',
    '/api/parent/billing',
    `/api/children/${child.id}`,
    `/api/children/${child.id}/photo-consent`,
    `/api/assignments/${day.id}`,
    '/api/payment-history/2026/11',
    '/api/payment-history/2026/12',
  ];

  expect(await learnt(admin, moussa, paths)).not.toEqual([]);
  expect(await learnt(anais, moussa, paths)).toEqual([]);
  expect(await learnt(moussa, anais, paths)).toEqual([]);
});

test('nor when one is also the child’s nanny, even once archived as a parent', async ({ given }) => {
  const admin = await given.admin();
  const { anais, moussa, child } = await separatedFamily(given);
  const job = { name: anais.name, userId: anais.userId, contact: anais.phone };
  const asNanny = await succeeded(admin.post('/api/nannies', job));
  await succeeded(admin.put(`/api/children/${child.id}`, { nannyIds: [asNanny.id] }));
  await given.plan(child, asNanny, ['2026-12-16']);
  const paths = [`/api/nannies/${asNanny.id}`, `/api/children/${child.id}`];

  expect(await learnt(anais, moussa, paths)).toEqual([]);
  expect(await learnt(moussa, anais, paths)).toEqual([]);

  await succeeded(admin.delete(`/api/parent/${anais.id}`));
  expect(await learnt(anais, moussa, paths)).toEqual([]);
});

test('an account cannot become a parent when another parent has its address', async ({ given }) => {
  const [admin, parent] = [await given.admin(), await given.parent()];
  await succeeded(parent.delete('/api/user'));
  const nanny = await given.nanny({ email: parent.email });

  const { status, body } = await admin.post('/api/parent', { name: nanny.name, userId: nanny.userId });
  expect([status, body.code]).toEqual([409, 'email_taken']);
  expect((await admin.read('/api/parent/admin')).parents).toMatchObject([{ id: parent.id }]);
});
