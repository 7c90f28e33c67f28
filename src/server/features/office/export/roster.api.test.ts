import { expect, test } from '#test/support/api.ts';
import { succeeded } from '#test/support/client.ts';
import { unzip } from '#test/support/exports.ts';
import { formWith } from '#test/support/files.ts';
import { password, uniqueEmail } from '#test/support/given.ts';

async function rosterOf(admin) {
  const [children, { parents }, nannies] = await Promise.all(
    ['/api/children', '/api/parent/admin', '/api/nannies'].map(admin.read),
  );
  const nameOf = (id) => nannies.find((nanny) => nanny.id === id).name;
  return {
    children: children.map(({ name, sexe, birthDate, age, group, allergies, guardians, nannyIds }) => ({
      identity: [name, sexe, birthDate, age, group, allergies],
      guardians: guardians.map((guardian) => [
        guardian.name,
        guardian.share,
        guardian.authority,
        guardian.suspended,
      ]),
      nannies: nannyIds.map(nameOf),
    })),
    parents: parents.map(({ firstName, lastName, email, phone, address, postalCode, city }) => [
      firstName,
      lastName,
      email,
      phone,
      address,
      postalCode,
      city,
    ]),
    nannies: nannies.map(({ name, email, contact }) => [name, email, contact]),
  };
}

test('a centre that is exported, then deleted, gets its roster back by importing it', async ({ given }) => {
  const admin = await given.admin();
  const create = (path, fields) => succeeded(admin.post(path, fields));
  const home = { address: '3 rue des Lilas', postalCode: '01000', city: 'Bourg-en-Bresse' };
  const mother = await create('/api/parent', {
    firstName: 'Anne Sophie',
    lastName: 'de Lefèvre',
    email: uniqueEmail(),
    phone: '0639981111',
    ...home,
  });
  const father = await create('/api/parent', { name: "Moussa N'Diaye" });
  const nanny = await create('/api/nannies', {
    name: 'Hélène Roux',
    email: uniqueEmail(),
    contact: '0639983333',
  });
  await create('/api/parent', { name: 'Sofia Benali', email: uniqueEmail() });
  await create('/api/nannies', { name: 'Inès Morel' });
  await given.child({
    allergies: '=Arachide; œuf',
    nannyIds: [nanny.id],
    guardians: [
      { parentId: mother.id, share: 70 },
      { parentId: father.id, share: 30, authority: false, suspended: true },
    ],
  });
  await given.child({
    name: 'Noé',
    sexe: 'masculin',
    birthDate: undefined,
    age: 1,
    group: 'G2',
    parentId: mother.id,
  });
  await succeeded(admin.delete(`/api/children/${(await given.child({ name: 'Partie' })).id}`));
  const before = await rosterOf(admin);

  const files = await unzip((await admin.get('/api/export/center')).bytes);
  await create('/api/centers/deletion', { email: admin.email, password, centerName: 'Les Lucioles' });
  const successor = await given.anotherCenter().admin();
  await succeeded(
    successor.post(
      '/api/import',
      formWith('file', files['Enfants et familles.xlsx'], { name: 'roster.xlsx' }),
    ),
  );
  expect(await rosterOf(successor)).toEqual(before);
});
