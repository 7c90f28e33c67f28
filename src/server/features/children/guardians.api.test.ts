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
    'name',
    'nannyIds',
    'present',
  ]);
  expect(await mother.read('/api/children')).toEqual([]);
});
