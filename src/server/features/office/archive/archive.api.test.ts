import { expect, test } from '#test/support/api.ts';
import { succeeded } from '#test/support/client.ts';
import { password, uniqueEmail } from '#test/support/given.ts';
import { tokenIn } from '#test/support/mail-server.ts';

/** Today is the 15th. */
const days = ['2026-12-14', '2026-12-15', '2026-12-16'];

async function plannedDays(admin) {
  const planned = await admin.read('/api/assignments?start=2026-12-01&end=2026-12-31');
  return planned.map(({ date, nanny }) => `${date.slice(8, 10)} ${nanny.name}`);
}

async function team(given) {
  const [helene, ines] = [await given.nanny({ name: 'Hélène' }), await given.nanny({ name: 'Inès' })];
  const child = await given.child({ nannyIds: [helene.id] });
  await given.plan(child, helene, days);
  return { admin: await given.admin(), helene, ines, child };
}

test('a nanny’s later days go with her, and restoring her does not bring them back', async ({ given }) => {
  const { admin, helene, ines, child } = await team(given);
  await succeeded(admin.delete(`/api/nannies/${helene.id}`));

  expect(await plannedDays(admin)).toEqual(['14 Hélène', '15 Hélène']);
  expect(await admin.read('/api/nannies')).toMatchObject([{ id: ines.id }]);
  expect(await admin.read('/api/nannies?archived=true')).toMatchObject([
    { id: helene.id, status: 'archived' },
  ]);
  expect(await ines.read('/api/nannies?archived=true')).toEqual([]);

  await succeeded(admin.post(`/api/nannies/${helene.id}/restore`));
  expect(await admin.read('/api/nannies')).toHaveLength(2);
  expect(await plannedDays(admin)).toHaveLength(2);
  expect((await admin.read(`/api/children/${child.id}`)).nannyIds).toEqual([]);
});

test('a replacement takes her later days and her children', async ({ given }) => {
  const { admin, helene, ines, child } = await team(given);
  await succeeded(admin.delete(`/api/nannies/${helene.id}?replacementId=${ines.id}`));

  expect(await plannedDays(admin)).toEqual(['14 Hélène', '15 Hélène', '16 Inès']);
  expect((await ines.read(`/api/children/${child.id}`)).nannyIds).toEqual([ines.id]);
});

test('a replacement who is herself, archived or from elsewhere changes nothing', async ({ given }) => {
  const { admin, helene, ines } = await team(given);
  await succeeded(admin.delete(`/api/nannies/${ines.id}`));

  for (const { id } of [helene, ines, await given.anotherCenter().nanny()]) {
    const { status, body } = await admin.delete(`/api/nannies/${helene.id}?replacementId=${id}`);
    expect([status, Object.keys(body.fields)]).toEqual([404, ['replacementId']]);
  }
  expect(await plannedDays(admin)).toHaveLength(3);
  expect((await helene.get('/api/user/me')).status).toBe(200);
});

test.for([
  ['nanny', '/api/nannies'],
  ['parent', '/api/parent'],
])(
  'an archived %s is signed out, and can sign in afresh once restored',
  async ([kind, path], { given, mailTo }) => {
    const [admin, person] = [await given.admin(), await given[kind]()];
    const invited = await succeeded(admin.post(path, { name: 'Jamais Venu', email: uniqueEmail() }));
    const token = tokenIn((await mailTo(invited.email))[0].text);
    const logIn = async () =>
      (await given.visitor().post('/api/auth/login', { email: person.email, password })).status;

    for (const { id } of [person, invited]) await succeeded(admin.delete(`${path}/${id}`));
    expect([(await person.get('/api/user/me')).status, await logIn()]).toEqual([401, 401]);
    expect((await given.visitor().post('/api/auth/accept-invite', { token, password })).status).toBe(400);
    expect((await admin.put(`${path}/${person.id}`, { city: 'Aubagne' })).status).toBe(404);

    await succeeded(admin.post(`${path}/${person.id}/restore`));
    expect([(await person.get('/api/user/me')).status, await logIn()]).toEqual([401, 200]);
  },
);

test('archiving one role leaves the other', async ({ given }) => {
  const [admin, nanny] = [await given.admin(), await given.nanny()];
  await succeeded(admin.post('/api/parent', { name: nanny.name, userId: nanny.userId }));
  await succeeded(admin.delete(`/api/nannies/${nanny.id}`));

  expect(await nanny.read('/api/user/me')).toMatchObject({ role: 'parent', nannyId: null });
});

/** One day at 2 € in each of three months, paid 70 % by Anaïs and 30 % by Moussa. */
async function family(given) {
  const admin = await given.admin();
  const [anais, moussa] = [await given.parent(), await given.parent({ name: "Moussa N'Diaye" })];
  const guardians = [
    { parentId: anais.id, share: 70 },
    { parentId: moussa.id, share: 30 },
  ];
  await given.plan(await given.child({ guardians }), await given.nanny(), [
    '2026-11-02',
    '2026-12-01',
    '2027-01-04',
  ]);
  async function due(month) {
    const amounts = await admin.read(`/api/parent/billing?month=${month}`);
    return [anais, moussa].map(({ id }) => amounts[id] ?? 0);
  }
  return { admin, anais, moussa, due };
}

test('a parent’s share passes as announced, from this month, and stays passed on restoring', async ({
  given,
}) => {
  const { admin, anais, moussa, due } = await family(given);
  expect((await admin.read(`/api/parent/${anais.id}`)).children).toMatchObject([
    { share: 70, nextPayer: moussa.name },
  ]);

  await succeeded(admin.delete(`/api/parent/${anais.id}`));
  expect(await due('2026-11')).toEqual([1.4, 0.6]);
  expect(await due('2026-12')).toEqual([0, 2]);
  expect((await admin.read(`/api/parent/${moussa.id}`)).children).toMatchObject([
    { share: 100, nextPayer: null },
  ]);

  await succeeded(admin.post(`/api/parent/${anais.id}/restore`));
  expect(await due('2026-12')).toEqual([0, 2]);
  expect((await admin.read(`/api/parent/${anais.id}`)).children).toMatchObject([{ share: 0 }]);
});

test('the share can pass from a later month', async ({ given }) => {
  const { admin, anais, due } = await family(given);
  await succeeded(admin.delete(`/api/parent/${anais.id}?sharesFrom=2027-01`));

  expect(await due('2026-12')).toEqual([1.4, 0.6]);
  expect(await due('2027-01')).toEqual([0, 2]);
});

test('the last payer owes the month in which they leave, and pays again once restored', async ({ given }) => {
  const { admin, anais, moussa, due } = await family(given);
  for (const { id } of [anais, moussa]) await succeeded(admin.delete(`/api/parent/${id}`));
  expect(await due('2026-12')).toEqual([0, 2]);
  expect(await due('2027-01')).toEqual([0, 0]);

  await succeeded(admin.post(`/api/parent/${moussa.id}/restore`));
  expect(await due('2027-01')).toEqual([0, 2]);
});
