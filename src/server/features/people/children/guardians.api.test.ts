import { sql } from 'drizzle-orm';
import { expect, test } from '#test/support/api.ts';
import { succeeded } from '#test/support/client.ts';
import { uniqueEmail } from '#test/support/given.ts';

async function family(given, server, shares = []) {
  const admin = await given.admin();
  const mother = await given.parent();
  const father = await given.parent({
    name: 'Moussa Diallo',
    phone: '06 39 98 77 77',
    address: '3 allée des Cigales',
  });
  const split = (...parts) =>
    [mother, father].map(({ id }, index) => ({ parentId: id, share: parts[index] }));
  const child = await given.child({ guardians: split(...shares) });
  const path = `/api/children/${child.id}`;
  return {
    admin,
    mother,
    father,
    child,
    path,
    split,
    edit: (fields) => succeeded(admin.put(path, fields)),
    /** Each set of shares, by the month in which it starts. */
    async timeline() {
      const rows = await server.query(
        admin.centerId,
        sql`select from_month, json_agg(share order by position) as shares from bill_shares group by 1`,
      );
      return Object.fromEntries(rows.map((row) => [row.from_month.replace('1900-01', 'always'), row.shares]));
    },
  };
}

const namesOf = ({ guardians }) => guardians.map(({ name }) => name);

test('the first shares hold for all time, and a change has a start month', async ({ given, server }) => {
  const { split, edit, timeline } = await family(given, server);
  expect(await timeline()).toEqual({ always: [100, 0] });
  await edit({ guardians: split(50, 50) });
  await edit({ guardians: split(70, 30) });
  const child = await edit({ guardians: split(0, 100), sharesFrom: '2027-03' });

  expect(await timeline()).toEqual({ always: [50, 50], '2026-12': [70, 30], '2027-03': [0, 100] });
  expect(child).toMatchObject({
    guardians: split(70, 30),
    nextShares: { from: '2027-03', shares: split(0, 100) },
  });
  expect((await edit({ guardians: split(70, 30), sharesFrom: '2026-12' })).nextShares).toBeUndefined();
});

test('wrong shares or a guardian twice are refused, and change nothing', async ({ given, server }) => {
  const { admin, mother, child, path, split } = await family(given, server, [50, 50]);
  const codeFor = async (guardians) => (await admin.put(path, { name: 'Other', guardians })).body.code;
  expect(await codeFor(split(60, 50))).toBe('shares_not_100');
  expect(await codeFor([{ parentId: mother.id }, { email: mother.email }])).toBe('guardian_twice');
  expect(await admin.read(path)).toEqual(child);
});

test('a removed payer keeps their past months, and the other takes their share', async ({
  given,
  server,
}) => {
  const { mother, father, path, edit, timeline } = await family(given, server, [50, 50]);
  await edit({ guardians: [{ parentId: mother.id }] });
  expect(await timeline()).toEqual({ always: [50, 50], '2026-12': [100] });
  expect((await father.get(path)).status).toBe(404);
});

test('the single-parent fields add a guardian and never drop one', async ({ given, server }) => {
  const { mother, father, edit, timeline } = await family(given, server, [50, 50]);
  const both = [mother.name, father.name];
  for (const fields of [
    { name: 'Zoé L.' },
    { parentId: father.id },
    { parentId: null, parentName: '', parentMail: '', parentContact: '' },
    { parentName: 'moussa diallo' },
    { parentName: 'Papa', parentMail: ` ${father.email.toUpperCase()}` },
  ]) {
    expect(namesOf(await edit(fields))).toEqual(both);
  }

  const child = await edit({
    parentName: 'Awa Traoré',
    parentMail: uniqueEmail('awa'),
    parentContact: '06 39 98 00 01',
  });
  expect(namesOf(child)).toEqual([...both, 'Awa Traoré']);
  expect(child.guardians[2]).toMatchObject({ phone: '06 39 98 00 01', share: 0, authority: true });
  expect(await timeline()).toEqual({ always: [50, 50] });
});

test('sending a child back as received changes nothing', async ({ given, server }) => {
  const { child, split, edit, timeline } = await family(given, server);
  expect(await edit(child)).toEqual(child);
  await edit({ guardians: split(50, 50) });
  expect(await timeline()).toEqual({ always: [50, 50] });

  const changing = await edit({ guardians: split(20, 80), sharesFrom: '2027-02' });
  expect(await edit(changing)).toEqual(changing);
});

test('editing a child does not bring forward the departure of a payer', async ({ given, server }) => {
  const { admin, father, edit, timeline } = await family(given, server, [50, 50]);
  await succeeded(admin.delete(`/api/parent/${father.id}?sharesFrom=2027-01`));
  await edit(await edit({ allergies: 'Kiwi' }));
  expect(await timeline()).toEqual({ always: [50, 50], '2027-01': [100] });
});

test('a guardian who follows the last one takes over the bill', async ({ given, server }) => {
  const { edit } = await family(given, server);
  await edit({ guardians: [] });
  const child = await edit({ parentName: 'Awa Traoré' });
  expect([child.guardians[0].share, child.nextShares]).toEqual([100, undefined]);
});

test('a guardian learns only the other’s name', async ({ given, server }) => {
  const { mother, father, path, split, edit } = await family(given, server, [50, 50]);
  await edit({ guardians: split(50, 50).toReversed() });
  const child = await mother.read(path);
  expect(child.guardians[0]).toEqual({ parentId: father.id, name: father.name });
  expect(child).toMatchObject({ parentId: mother.id, parentMail: mother.email, editable: false });

  for (const route of [
    '/api/children',
    '/api/parent/children',
    `${path}/photo-consent`,
    `/api/parent/${father.id}`,
  ]) {
    const answer = String((await mother.get(route)).bytes);
    expect([father.phone, father.address, father.email].filter((secret) => answer.includes(secret))).toEqual(
      [],
    );
  }
});

test('nor more when she is also the child’s nanny', async ({ given }) => {
  const [admin, nanny, father] = [await given.admin(), await given.nanny(), await given.parent()];
  const herself = await succeeded(admin.post('/api/parent', { name: nanny.name, userId: nanny.userId }));
  const { id } = await given.child({
    nannyIds: [nanny.id],
    guardians: [{ parentId: father.id }, { parentId: herself.id }],
  });
  const child = await nanny.read(`/api/children/${id}`);
  expect(JSON.stringify(child)).not.toContain(father.email);
  expect((await nanny.put(`/api/children/${id}`, child)).body).toEqual(child);
});

test('a guardian without authority is told the outline, and a suspended one nothing', async ({
  given,
  server,
}) => {
  const { mother, father, path, edit } = await family(given, server);
  await edit({
    guardians: [
      { parentId: mother.id, suspended: true },
      { parentId: father.id, authority: false },
    ],
  });
  expect(Object.keys(await father.read(path)).toSorted()).toEqual([
    'childNannies',
    'editable',
    'id',
    'initials',
    'name',
    'nannyIds',
    'present',
    'status',
  ]);
  expect(await mother.read('/api/children')).toEqual([]);
});

test('a guardian who is removed and put back goes on paying', async ({ given, server }) => {
  const { mother, edit } = await family(given, server);
  await edit({ guardians: [] });
  expect((await edit({ parentId: mother.id })).nextShares).toBeUndefined();
});

test.for(['restored', 'replaced'])(
  'the months since the last payer left are billed once that payer is %s',
  async (how, { given, server, clock }) => {
    const { admin, mother, edit, timeline } = await family(given, server);
    await edit({ guardians: [{ parentId: mother.id }] });
    await succeeded(admin.delete(`/api/parent/${mother.id}`));
    for (const day of ['2027-01-10', '2027-02-05']) {
      clock.set(`${day}T10:00:00Z`);
      await admin.read('/api/me');
    }
    await (how === 'restored'
      ? succeeded(admin.post(`/api/parent/${mother.id}/restore`))
      : edit({ parentName: 'Awa Traoré' }));
    expect(await timeline()).toEqual({ always: [100, 0], '2027-01': [100] });
  },
);

test('restoring one guardian does not take the last payer’s month from them', async ({ given, server }) => {
  const { admin, mother, father, child } = await family(given, server, [50, 50]);
  await given.plan(child, await given.nanny(), ['2026-12-01', '2027-01-04']);
  for (const { id } of [mother, father]) await succeeded(admin.delete(`/api/parent/${id}`));
  await succeeded(admin.post(`/api/parent/${mother.id}/restore`));

  expect(await admin.read('/api/parent/billing?month=2026-12')).toEqual({ [father.id]: 2 });
  expect(await admin.read('/api/parent/billing?month=2027-01')).toEqual({ [mother.id]: 2 });
});

test.for(['archived', 'removed'])(
  'a guardian who is %s passes on their own share, and the others’ plans stand',
  async (how, { given, server }) => {
    const { admin, split, edit, timeline } = await family(given, server);
    const aunt = await succeeded(admin.post('/api/parent', { name: 'Awa Traoré' }));
    const withAunt = (share, ...parts) => [...split(...parts), { parentId: aunt.id, share }];
    await edit({ guardians: withAunt(20, 40, 40) });
    await edit({ guardians: withAunt(0, 10, 90), sharesFrom: '2027-03' });
    await (how === 'archived'
      ? succeeded(admin.delete(`/api/parent/${aunt.id}`))
      : edit({ guardians: split() }));
    expect(await timeline()).toEqual({ always: [40, 40, 20], '2026-12': [60, 40], '2027-03': [10, 90, 0] });
  },
);

test('one departure does not bring another forward', async ({ given, server }) => {
  const { admin, father, edit, timeline } = await family(given, server, [50, 50]);
  const aunt = (await edit({ parentName: 'Awa Traoré' })).guardians[2];
  await succeeded(admin.delete(`/api/parent/${father.id}?sharesFrom=2027-01`));
  await succeeded(admin.delete(`/api/parent/${aunt.parentId}`));
  await succeeded(admin.post(`/api/parent/${aunt.parentId}/restore`));
  expect(await timeline()).toEqual({ always: [50, 50], '2027-01': [100] });
});

test('to a guardian without authority, present means planned even once arrivals are recorded', async ({
  given,
  server,
}) => {
  const { admin, mother, father, child, path, edit } = await family(given, server);
  await edit({ guardians: [{ parentId: mother.id }, { parentId: father.id, authority: false }] });
  await server.query(
    admin.centerId,
    sql`insert into visits (child_id, date, arrived_at) values (${child.id}, '2026-12-15', '2026-12-15T08:00Z')`,
  );
  expect([(await mother.read(path)).present, (await father.read(path)).present]).toEqual([true, false]);
});
