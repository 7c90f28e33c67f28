import { sql } from 'drizzle-orm';
import { expect, test } from '#test/support/api.ts';
import { succeeded } from '#test/support/client.ts';
import { busyCenter, unzip } from '#test/support/exports.ts';
import { samplePdf } from '#test/support/files.ts';
import { password } from '#test/support/given.ts';
import { textOfPdf } from '#test/support/pdf.ts';

const download = async (person, path, headers) => unzip((await person.get(path, headers)).bytes);
const under = (files, folder) => Object.keys(files).filter((path) => path.startsWith(`${folder}/`));
const textOf = (files) =>
  under(files, 'Tableaux')
    .map((path) => files[path])
    .join('');
const held = (files, texts) => texts.filter((text) => textOf(files).includes(text));

function rowsOf(file) {
  const [titles, ...rows] = file
    .toString()
    .slice(1)
    .trimEnd()
    .split('\r\n')
    .map((line) => line.split(';'));
  return rows.map((cells) => Object.fromEntries(titles.map((title, index) => [title, cells[index]])));
}

test('an admin gets the whole centre, and each person what is theirs', async ({ given, clock, server }) => {
  const { admin, nanny, mother, father, zoe } = await busyCenter(given, clock);
  await given.anotherCenter().child({ name: 'Voisine Lointaine' });
  const all = await download(admin, '/api/export/center');

  expect(under(all, 'Factures')).toEqual([
    'Factures/2026/F-2026-0001-facture-2026-11-Benali.pdf',
    'Factures/2026/F-2026-0002-facture-2026-11-Lefèvre.pdf',
    "Factures/2026/F-2026-0003-facture-2026-11-N'Diaye.pdf",
  ]);
  expect(await textOfPdf(all[under(all, 'Factures')[1]])).toContain('Zoé Lefèvre');
  expect(all['Ordonnances/Zoé Lefèvre.pdf']).toEqual(samplePdf);
  expect(under(all, 'Photos et vidéos/2026-11')).toHaveLength(3);
  expect(rowsOf(all['Tableaux/Présences.csv'])).toMatchObject([
    {
      Enfant: 'Zoé Lefèvre',
      'Enfant (id)': zoe.id,
      Arrivée: '2026-11-30 08:00',
      'Récupéré par': father.name,
    },
  ]);
  expect(rowsOf(all['Tableaux/Foyers.csv'])).toMatchObject([{ 'Ressources mensuelles (€)': '4321' }]);
  expect(rowsOf(all['Tableaux/Absences.csv'])).toMatchObject([
    { Motif: 'Hospitalisation', 'Non facturée': 'non' },
    { Motif: 'Maladie' },
  ]);
  const [{ hash }] = await server.query(
    admin.centerId,
    sql`select password_hash as hash from logins where email = ${admin.email}`,
  );
  expect(held(all, [hash, 'Voisine'])).toEqual([]);

  const ofChild = ['Arachide', 'Première dent', 'Genou égratigné', 'Docteur Knock', 'Amoxicilline'];
  const ofFather = [
    "N'Diaye",
    father.email,
    '98 22 22',
    'Quai des Brumes',
    ';4321;',
    'Mamie Awa',
    'Nuit agitée',
    'Merci à tous',
  ];
  const ofMother = ['Anaïs', mother.email, '98 11 11', 'Rue des Lilas'];
  const ofNanny = ['Hélène Roux', '98 33 33', 'Allée des Saules'];
  const everything = [
    ...ofChild,
    ...ofFather,
    ...ofMother,
    ...ofNanny,
    'Oncle Gaston',
    'Appendicite',
    'Benali',
    'Pâte à sel',
  ];
  expect(held(all, everything)).toEqual(everything);

  const [hers, his, nannys] = await Promise.all(
    [mother, father, nanny].map((person) => download(person, '/api/export/me')),
  );
  expect(held(hers, everything)).toEqual([...ofChild, ...ofMother]);
  expect(held(his, everything)).toEqual([...ofChild, ...ofFather]);
  expect(held(nannys, [...everything, 'Zoé'])).toEqual(ofNanny);
  const attachments = (files) => Object.keys(files).filter((path) => !/\.(csv|txt)$/.test(path));
  expect(attachments(hers)).toEqual([under(all, 'Factures')[1], 'Ordonnances/Zoé Lefèvre.pdf']);
  expect(attachments(nannys)).toEqual([]);

  for (const [link, knowsName] of [
    [{ authority: false }, true],
    [{ authority: true, suspended: true }, false],
  ]) {
    await succeeded(
      admin.put(`/api/children/${zoe.id}`, {
        guardians: [{ parentId: mother.id }, { parentId: father.id, ...link }],
      }),
    );
    const files = await download(father, '/api/export/me');
    expect(held(files, [...ofChild, ...ofMother, 'Zoé'])).toEqual(knowsName ? ['Zoé'] : []);
    expect(attachments(files)).toEqual([under(all, 'Factures')[2]]);
  }
});

test('a contract’s price is in the data of the guardian who pays it, and not of the other', async ({
  given,
}) => {
  const [payer, other] = [await given.parent(), await given.parent()];
  const child = await given.child({
    guardians: [
      { parentId: payer.id, share: 100 },
      { parentId: other.id, share: 0 },
    ],
  });
  await given.contract(child, { tariff: 'psu', hourlyRate: 3.47 });

  expect(textOf(await download(payer, '/api/export/me'))).toContain('3,47');
  expect(textOf(await download(other, '/api/export/me'))).not.toContain('3,47');
});

test('what users typed stays text, and a long table comes whole and in order', async ({ given, server }) => {
  const [admin, child] = [await given.admin(), await given.child({ name: '=2+2/../..' })];
  await server.query(
    admin.centerId,
    sql`insert into log_entries (child_id, kind, at, date, author_name)
        select ${child.id}, 'note', at, at::date, 'Hélène' from generate_series(1, 2500) step,
          lateral (select '2026-08-01T00:00Z'::timestamptz + step * interval '1 hour' as at) moment`,
  );
  const files = await download(admin, '/api/export/center', { 'accept-language': 'en' });

  const rows = rowsOf(files['Spreadsheets/Daily log.csv']);
  expect(new Set(rows.map(({ Id }) => Id)).size).toBe(2500);
  expect(rows.map((row) => row.Date)).toEqual(rows.map((row) => row.Date).toSorted());
  expect(rows[0]).toMatchObject({ Child: "'=2+2/../..", Kind: 'Note' });
});

test('a file that the store has lost is named in the note', async ({ given, server }) => {
  const [admin, child] = [await given.admin(), await given.child({ name: '../Zoé' })];
  const [{ id }] = await server.query(
    admin.centerId,
    sql`insert into files (type, size, created_at) values ('application/pdf', 1, now()) returning id`,
  );
  await server.query(
    admin.centerId,
    sql`insert into prescriptions (child_id, file_id) values (${child.id}, ${id})`,
  );
  const files = await download(admin, '/api/export/center');
  expect(under(files, 'Ordonnances')).toEqual([]);
  expect(files['Lisez-moi.txt'].toString()).toContain('Zoé.pdf');
});

test('after the plan has ended, an admin’s password still gives the export, and no sign-in', async ({
  given,
  server,
  clock,
}) => {
  const [admin, parent] = [await given.admin(), await given.parent()];
  server.set({ SUBSCRIPTIONS: 'on' });
  clock.set('2027-01-10T10:00:00+01:00');
  const visitor = given.visitor();
  const ask = (email, secret = password) => visitor.post('/api/export/center', { email, password: secret });

  expect((await visitor.post('/api/auth/login', { email: admin.email, password })).status).toBe(402);
  expect([(await ask(admin.email, 'a guess')).status, (await ask(parent.email)).status]).toEqual([401, 403]);
  expect(textOf(await unzip((await ask(admin.email)).bytes))).toContain(parent.email);
  expect(visitor.cookie).toBe('');
  expect(
    await server.query(
      admin.centerId,
      sql`select account_id from audit_events where action = 'center.export'`,
    ),
  ).toEqual([{ account_id: admin.id }]);
});
