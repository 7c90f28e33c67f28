import { buffer } from 'node:stream/consumers';
import yazl from 'yazl';
import { invitationsJob } from '#server/features/identity/accounts/invitations.ts';
import { writeXlsx } from '#server/platform/xlsx.ts';
import { expect, test } from '#test/support/api.ts';
import { succeeded } from '#test/support/client.ts';
import { unzip } from '#test/support/exports.ts';
import { uniqueEmail } from '#test/support/given.ts';
import { longRoster, workbookOf, rosterForm, sampleRoster } from '#test/support/roster.ts';
import { rosterSheet } from './roster-sheet.ts';

const preview = (admin, file, query = '') =>
  succeeded(admin.post(`/api/import/preview${query}`, rosterForm(file)));
const send = (admin, file, query = '') => admin.post(`/api/import${query}`, rosterForm(file));
const places = (remarks) => remarks.map(({ line, column, code }) => `${line}${column} ${code}`);
const parentsOf = async (admin) => (await admin.read('/api/parent/admin')).parents;
const family = 'Enfant;Âge;Parent;Parent e-mail';

function zipped(name, content) {
  const zip = new yazl.ZipFile();
  zip.addBuffer(Buffer.from(content), name, { compressionLevel: 1 });
  zip.end();
  return buffer(zip.outputStream);
}

test('twins are two children with the same guardians, and no one is invited unasked', async ({
  given,
  mailTo,
}) => {
  const [admin, file] = [await given.admin(), sampleRoster()];
  const added = { children: 3, parents: 3, nannies: 2 };
  expect(await preview(admin, file)).toMatchObject({ added, problems: [], warnings: [], newSignIns: 2 });
  expect(await admin.read('/api/children')).toEqual([]);

  expect((await send(admin, file)).body).toEqual({
    added,
    newSignIns: 2,
    invited: 0,
    contracts: 0,
    completed: 0,
  });
  const [, come, leonie] = await admin.read('/api/children');
  expect(leonie).toMatchObject({
    name: 'Léonie Marchal',
    birthDate: '2024-02-29',
    sexe: 'feminin',
    allergies: 'Œuf, kiwi',
    childNannies: [{ name: 'Agnès Périer' }],
    guardians: [
      { name: 'Élodie Marchal', share: 100 },
      { name: "Kofi D'Almeida", phone: '0639980202' },
    ],
  });
  expect(come.guardians).toEqual(leonie.guardians);
  const [kofi, , elodie] = await parentsOf(admin);
  expect([kofi.userId, elodie.signIn]).toEqual([null, 'invited']);
  expect(await mailTo(elodie.email)).toEqual([]);
});

test('importing twice, even at once, adds and invites no one twice', async ({ given, mailTo }) => {
  const [admin, file] = [await given.admin(), sampleRoster()];
  const answers = await Promise.all(
    [file, file.toUpperCase()].map((it) => succeeded(send(admin, it, '?invite=true'))),
  );
  expect(answers.map(({ added }) => added.children).toSorted()).toEqual([0, 3]);
  expect(await admin.read('/api/nannies')).toHaveLength(2);
  const parents = await parentsOf(admin);
  expect(parents).toHaveLength(3);
  expect(await mailTo(parents[2].email)).toHaveLength(1);
});

test('statements do not grow with the rows', async ({ given, server }) => {
  async function statements(rows) {
    const admin = await given.anotherCenter().admin();
    const sent = await server.statementsOf(() => succeeded(send(admin, longRoster(rows))));
    expect(await admin.read('/api/children')).toHaveLength(rows);
    return sent;
  }
  expect(await statements(100)).toHaveLength((await statements(2)).length);
});

test('a job that runs twice invites once', async ({ given, server, mailTo }) => {
  const admin = await given.admin();
  await succeeded(send(admin, longRoster(1), '?invite=true'));
  const [{ userId, email }] = await parentsOf(admin);
  await server.finishJobs();
  await invitationsJob.run(server.services, admin.centerId, { accountIds: [userId] });
  expect(await mailTo(email)).toHaveLength(1);
});

test('problems are named by line and column, and nothing is written', async ({ given }) => {
  const [admin, stranger] = [await given.admin(), await given.anotherCenter().admin()];
  const file = sampleRoster()
    .replace('29/02', '30/02')
    .replace('Marchal;Côme', ';')
    .replace(/francois@[^;]+/, stranger.email);
  const { status, body } = await send(admin, file);
  expect(status).toBe(400);
  expect(places(body.problems)).toEqual(['2C bad_date', '3A no_child_name']);
  expect(body.error).toContain('Ligne 2, colonne C');
  expect(await parentsOf(admin)).toEqual([]);
});

test('a preview does not tell who has an account elsewhere', async ({ given }) => {
  const [admin, stranger] = [await given.admin(), await given.anotherCenter().admin()];
  const emails = Array.from({ length: 12 }, () => uniqueEmail());
  const lines = [...'abcdefghijkl'].map((letter, at) => `Léa Ro${letter};2;Ana Ro${letter};${emails[at]}`);
  const file = [family, ...lines].join('\n');
  await succeeded(send(stranger, file));

  expect(await preview(admin, file)).toMatchObject({ problems: [], warnings: [] });
});

test('a column is corrected by hand', async ({ given }) => {
  const [admin, file] = [await given.admin(), 'Bambin;Né le;Groupe\nLéa Roy;20/01/2025;Lutins'];
  expect((await preview(admin, file)).problems).toMatchObject([{ code: 'no_name_column' }]);
  expect((await send(admin, file, '?columns=A:child.height')).body.fields).toHaveProperty('columns');
  await succeeded(send(admin, file, '?columns=A:child.name,C:ignore'));
  expect(await admin.read('/api/children')).toMatchObject([{ name: 'Léa Roy', sexe: null }]);
});

test('a name alone never gives a child to another family', async ({ given }) => {
  const [admin, parent] = [await given.admin(), await given.parent()];
  await given.child({ parentId: parent.id });
  const lines = [
    'Noé Lefèvre;1;Anaïs Lefèvre;',
    'Tom Roy;1;Anaïs Lefèvre;',
    `Léa Gil;1;Paul Gil;${parent.email}`,
  ];
  const { problems, warnings } = await preview(admin, [family, ...lines, 'Tom Roy;1;Eva Roy;'].join('\n'));
  expect(places(warnings)).toEqual(['2C taken_by_name']);
  expect(places(problems)).toEqual(['3C which_adult', '4D email_shared', '5A child_twice']);
});

test('a child who is already there is left as they are', async ({ given }) => {
  const [admin, child] = [await given.admin(), await given.child()];
  const file = `Enfant;Né le;Parent\nLEFEVRE Zoe;29/02/2024;Paul Roy`;
  expect(places((await preview(admin, file)).warnings)).toEqual(['2A child_differs']);
  await succeeded(send(admin, file));
  expect(await admin.read('/api/children')).toEqual([child]);
  expect(await parentsOf(admin)).toEqual([]);
});

test('the plan’s limit shows in the preview, and refuses the whole file', async ({ given, server }) => {
  server.set({ SUBSCRIPTIONS: 'on' });
  const admin = await given.admin();
  const file = [family, ...Array.from({ length: 11 }, (_, index) => `Enfant ${index};2;Eva Roy;`)].join('\n');
  expect((await preview(admin, file)).problems).toMatchObject([{ code: 'plan_limit' }]);
  expect((await send(admin, file)).status).toBe(402);
  expect(await admin.read('/api/children')).toEqual([]);
});

test('a written roster comes back with its shares, its rights, and one account for two roles', async ({
  given,
}) => {
  const [admin, email] = [await given.admin(), uniqueEmail('eva')];
  const guardians = [
    {
      firstName: 'Eva',
      lastName: 'Roy',
      email,
      phone: null,
      authority: true,
      share: 60,
      postalCode: '01000',
    },
    {
      firstName: 'Paul',
      lastName: 'Roy',
      email: null,
      phone: null,
      authority: false,
      share: 40,
      suspended: true,
    },
  ];
  const child = {
    name: '=Léa Roy',
    birthDate: null,
    statedAge: 2,
    statedGroup: 'G2',
    guardians,
    nannies: [],
  };
  const sheet = rosterSheet({ children: [child], otherNannies: [{ name: 'Eva Roy', email }] }, 'en');
  await succeeded(send(admin, await writeXlsx([sheet])));

  expect(await admin.read('/api/children')).toMatchObject([
    {
      name: '=Léa Roy',
      age: 2,
      group: 'G2',
      guardians: [{ share: 60 }, { share: 40, authority: false, suspended: true }],
    },
  ]);
  const [[nanny], [eva]] = [await admin.read('/api/nannies'), await parentsOf(admin)];
  expect(eva).toMatchObject({ postalCode: '01000', signIn: 'invited', userId: nanny.userId });
});

test('a centre’s export gives another centre the same roster', async ({ given }) => {
  const [admin, other] = [await given.admin(), await given.anotherCenter().admin()];
  const { added } = await succeeded(send(admin, sampleRoster().replace(/\w+@[^;]+/g, '')));
  const files = await unzip((await admin.get('/api/export/center')).bytes);
  const [, roster] = Object.entries(files).find(([name]) => name.endsWith('.xlsx'));
  expect(await succeeded(send(other, roster))).toMatchObject({ added });

  const withoutIds = async (person) =>
    JSON.stringify(await person.read('/api/children')).replace(/[\da-f-]{36}/g, '');
  expect(await withoutIds(other)).toBe(await withoutIds(admin));
});

test('the template, once filled in, is read whole', async ({ given }) => {
  const admin = await given.admin();
  const { bytes } = await admin.get('/api/import/template?format=csv');
  const { columns, problems } = await preview(admin, `${bytes}Roy;Léa;20/01/2025`);
  expect([columns.filter(({ column }) => !column), problems]).toEqual([[], []]);
  expect((await send(admin, (await admin.get('/api/import/template')).bytes)).body.code).toBe('no_rows');
});

test.for([
  ['too_large_unpacked', 413, () => zipped('xl/workbook.xml', Buffer.alloc(51 * 2 ** 20))],
  ['too_many_rows', 413, () => family + '\nLéa Roy;2;;'.repeat(6000)],
  [
    'too_many_rows',
    413,
    () => workbookOf({ Enfants: { '!ref': 'A99999:A99999', A99999: { t: 'n', v: 1 } } }),
  ],
  ['file_too_large', 413, () => Buffer.alloc(5 * 2 ** 20 + 1, 'a')],
  ['wrong_file_type', 415, () => zipped('content.xml', '<a/>')],
  ['workbook_damaged', 400, async () => (await zipped('xl/workbook.xml', '<a/>')).subarray(0, 40)],
  ['quote_left_open', 400, () => `${family}\n"Léa Roy;2;;\nTom Roy;2;;`],
  ['file_empty', 400, () => ''],
])('a file is refused as %s', async ([code, status, file], { given }) => {
  expect(await send(await given.admin(), await file())).toMatchObject({ status, body: { code } });
});

test('a row that holds a whole family gives its children one guardian', async ({ given }) => {
  const file =
    'Parent;Enfant 1;Date de naissance enfant 1;Enfant 2;Date de naissance enfant 2\nEva Roy;Maël Roy;14/03/2025;Lou Roy;20/01/2024';
  expect(await succeeded(send(await given.admin(), file))).toMatchObject({
    added: { children: 2, parents: 1 },
  });
});
