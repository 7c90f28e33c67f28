import { sql } from 'drizzle-orm';
import { expect, test } from '#test/support/api.ts';
import { succeeded } from '#test/support/client.ts';

/** Zoé has a mother, and an English-speaking uncle without authority. Ilyès is of another family. */
async function center(given, server) {
  const admin = await given.admin();
  const [helene, ines] = [await given.nanny(), await given.nanny({ name: 'Inès Morel' })];
  const [mother, uncle, neighbour] = [await given.parent(), await given.parent(), await given.parent()];
  await succeeded(uncle.put('/api/user/language', { language: 'en' }));
  const guardians = [{ parentId: mother.id }, { parentId: uncle.id, authority: false }];
  const zoe = await given.child({ name: 'Zoé', guardians });
  const ilyes = await given.child({ name: 'Ilyès', parentId: neighbour.id });

  let seen = 0;
  /** What has been said since the last look, by person. */
  async function told() {
    const rows = await server.query(
      admin.centerId,
      sql`select a.email, n.body->>'fr' as body from notifications n join accounts a on a.id = n.account_id
          order by n.rank offset ${seen}`,
    );
    seen += rows.length;
    const people = Object.entries({ admin, helene, ines, mother, uncle, neighbour });
    const heard = people.map(([name, { email }]) => [name, rows.filter((row) => row.email === email)]);
    return Object.fromEntries(
      heard
        .filter(([, said]) => said.length > 0)
        .map(([name, said]) => [name, said.map(({ body }) => body).join('|')]),
    );
  }
  return { admin, helene, ines, mother, uncle, neighbour, zoe, ilyes, told };
}

const twentyDays = { start: '2027-01-11', end: '2027-02-05', weekdays: [1, 2, 3, 4, 5] };

test('planning 20 days at once sends each person one message, in their language, of their own children', async ({
  given,
  server,
  mailTo,
}) => {
  const { admin, helene, mother, uncle, neighbour, zoe, ilyes, told } = await center(given, server);
  await succeeded(neighbour.put('/api/user/me', { notifyByEmail: false }));
  const range = { ...twentyDays, childIds: [zoe.id, ilyes.id], nannyId: helene.id };
  await succeeded(admin.post('/api/assignments/range', range));
  await succeeded(admin.post('/api/assignments/range', range));

  const period = 'du 11 janvier 2027 au 5 février 2027.';
  expect(await told()).toEqual({
    helene: `40 journées ajoutées pour Ilyès et Zoé, ${period}`,
    mother: `20 journées ajoutées pour Zoé, ${period}`,
    uncle: `20 journées ajoutées pour Zoé, ${period}`,
    neighbour: `20 journées ajoutées pour Ilyès, ${period}`,
  });
  const [hers, his, nannys] = [
    await mailTo(mother.email),
    await mailTo(uncle.email),
    await mailTo(helene.email),
  ];
  expect([hers.length, his.length, nannys.length, (await mailTo(neighbour.email)).length]).toEqual([
    1, 1, 1, 0,
  ]);
  expect(hers[0].text).toContain(
    'Ajouté : Zoé, avec Hélène Roux\n• Janvier 2027 : 11–15, 18–22, 25–29\n• Février 2027 : 1–5\n',
  );
  expect(hers[0].text).toContain(`/parent/child/${zoe.id}/schedule?month=2027-01`);
  expect(hers[0].text).not.toContain('Ilyès');
  expect(his[0].text).toContain('Added: Zoé, with Hélène Roux\n• January 2027: 11–15');
  expect(nannys[0].text).toContain('Ajouté : Ilyès et Zoé\n');

  await succeeded(admin.post('/api/assignments/copy-week', { from: '2027-02-01', to: '2027-02-08' }));
  expect((await told()).mother).toBe('5 journées ajoutées pour Zoé, du 8 février 2027 au 12 février 2027.');
  await succeeded(admin.post('/api/assignments/remove', { ...twentyDays, childIds: [ilyes.id] }));
  const removed = `20 journées retirées pour Ilyès, ${period}`;
  expect(await told()).toEqual({ helene: removed, neighbour: removed });
});

test('each is told of their own side of a change, and no one of their own act', async ({ given, server }) => {
  const { admin, helene, ines, zoe, ilyes, told } = await center(given, server);
  const [{ id }] = await given.plan(zoe, helene, ['2027-01-04']);
  const change = (who, fields) => succeeded(who.put(`/api/assignments/${id}`, fields)).then(told);
  expect((await told()).mother).toBe('Journée ajoutée pour Zoé, le lundi 4 janvier, avec Hélène Roux.');

  expect(await change(admin, { nannyId: helene.id })).toEqual({});
  const moved =
    'Journée retirée pour Zoé, le lundi 4 janvier. Journée ajoutée pour Zoé, le mardi 5 janvier, avec Hélène Roux.';
  expect(await change(helene, { date: '2027-01-05' })).toEqual({ mother: moved, uncle: moved });
  expect(await change(admin, { nannyId: ines.id })).toMatchObject({
    helene: 'Journée retirée pour Zoé, le mardi 5 janvier.',
    ines: 'Journée ajoutée pour Zoé, le mardi 5 janvier.',
    mother: 'Changement de nounou pour Zoé, le mardi 5 janvier, avec Inès Morel.',
  });
  expect(await change(admin, { childId: ilyes.id })).toMatchObject({
    mother: 'Journée retirée pour Zoé, le mardi 5 janvier.',
    neighbour: 'Journée ajoutée pour Ilyès, le mardi 5 janvier, avec Inès Morel.',
  });
  await succeeded(ines.delete(`/api/assignments/${id}`));
  expect(await told()).toEqual({ neighbour: 'Journée retirée pour Ilyès, le mardi 5 janvier.' });
});

test('archiving a nanny or a child tells those whose days it changes', async ({ given, server }) => {
  const { admin, helene, ines, zoe, told } = await center(given, server);
  await given.plan(zoe, helene, ['2026-12-15', '2027-01-04', '2027-01-06']);
  await told();
  const days = 'pour Zoé, du 4 janvier 2027 au 6 janvier 2027.';

  await succeeded(admin.delete(`/api/nannies/${helene.id}?replacementId=${ines.id}`));
  const handedOver = `2 journées avec une autre nounou ${days}`;
  expect(await told()).toEqual({
    ines: `2 journées ajoutées ${days}`,
    mother: handedOver,
    uncle: handedOver,
  });

  await succeeded(admin.delete(`/api/children/${zoe.id}`));
  const removed = `2 journées retirées ${days}`;
  expect(await told()).toEqual({ ines: removed, mother: removed, uncle: removed });
});
