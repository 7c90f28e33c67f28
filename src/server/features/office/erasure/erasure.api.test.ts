import { sql } from 'drizzle-orm';
import { expect, test } from '#test/support/api.ts';
import { record } from '#test/support/attendance.ts';
import { createClient, succeeded } from '#test/support/client.ts';
import { busyCenter } from '#test/support/exports.ts';
import { answerConsent } from '#test/support/feed.ts';
import { storedFiles } from '#test/support/files.ts';
import { password, uniqueEmail } from '#test/support/given.ts';

const november = '/api/payment-history/2026/11';
const erase = (admin, { id }) => admin.post(`/api/erasures/${id}`);

async function archiveAndErase(admin, path, person) {
  await succeeded(admin.delete(`${path}/${person.id}`));
  await succeeded(erase(admin, person));
}

/** For each of these texts that the centre's rows still hold, the tables that hold it. */
async function traces(server, { centerId }, texts) {
  await server.finishJobs();
  const tables = await server.query(
    centerId,
    sql`select table_name as name from information_schema.columns where table_schema = 'public' and column_name = 'center_id' order by 1`,
  );
  const contents = await server.query(
    centerId,
    sql.join(
      tables.map(
        ({ name }) =>
          sql`select ${name}::text as name, coalesce(json_agg(t)::text, '') as text from ${sql.identifier(name)} t`,
      ),
      sql` union all `,
    ),
  );
  const holding = (text) => contents.filter((table) => table.text.includes(text)).map(({ name }) => name);
  return Object.fromEntries(
    texts.map((text) => [text, holding(text)]).filter(([, names]) => names.length > 0),
  );
}

/** All that the accounts say of a month, but for the names of records. */
async function accountsOf(admin, month = november) {
  const statements = (await admin.read(month)).map(
    ({ parent: _parent, details: _details, adjustments: _adjustments, ...rest }) => rest,
  );
  const balances = (await admin.read('/api/payment-history/balances')).map(({ parentId, balance }) => [
    parentId,
    balance,
  ]);
  return Object.fromEntries([...statements.map((statement) => [statement.id, statement]), ...balances]);
}

test('erasing a child leaves her name on the invoices alone, and changes no amount', async ({
  given,
  clock,
  server,
}) => {
  const { admin, mother, zoe } = await busyCenter(given, clock);
  const invoice = async () => (await mother.get(`/api/payment-history/invoice/2026-11_${mother.id}`)).bytes;
  const texts = [
    'Zoé',
    '2023-05-17',
    'Arachide',
    'Appendicite',
    '"illness"',
    'Nuit agitée',
    'Première dent',
    'Docteur Knock',
    'Mamie Awa',
    'Oncle Gaston',
    'Amoxicilline',
    'Genou égratigné',
    'Premiers pas',
  ];
  const before = {
    accounts: await accountsOf(admin),
    pdf: await invoice(),
    files: await storedFiles(server, admin.centerId),
  };
  expect(Object.keys(await traces(server, admin, texts))).toEqual(texts);

  expect((await erase(admin, zoe)).status).toBe(404);
  await archiveAndErase(admin, '/api/children', zoe);

  expect(await traces(server, admin, texts)).toEqual({ Zoé: ['invoices'] });
  expect(await accountsOf(admin)).toEqual(before.accounts);
  expect(await invoice()).toEqual(before.pdf);
  const { posts } = await admin.read('/api/feed');
  expect(posts.map(({ text, medias }) => [text, medias.length])).toEqual([
    ['Merci à tous', 0],
    ['Au parc', 1],
    ['Tous au jardin', 0],
  ]);
  expect([before.files.length, (await storedFiles(server, admin.centerId)).length]).toEqual([7, 2]);
  expect(Object.keys(await traces(server, admin, ['Pâte à sel', 'Ilyès Benali']))).toHaveLength(2);

  expect(await admin.read('/api/children?archived=true')).toEqual([]);
  expect([
    (await admin.post(`/api/children/${zoe.id}/restore`)).status,
    (await erase(admin, zoe)).status,
  ]).toEqual([404, 404]);
});

test('erasing adults leaves their names only on invoices and in a child’s medication register', async ({
  given,
  clock,
  server,
}) => {
  const { admin, nanny, father } = await busyCenter(given, clock);
  const texts = [
    "N'Diaye",
    father.email,
    '98 22 22',
    'Quai des Brumes',
    ':432100',
    'Mamie Awa',
    'Merci à tous',
    'Hélène Roux',
    nanny.email,
    '98 33 33',
    'Allée des Saules',
  ];
  const before = await accountsOf(admin);
  expect(Object.keys(await traces(server, admin, texts))).toEqual(texts);

  await succeeded(admin.delete(`/api/parent/${father.id}`));
  expect(await admin.read(`/api/erasures/${father.id}`)).toEqual({
    refusal: null,
    monthsToInvoice: [],
    balance: 3,
  });
  await succeeded(erase(admin, father));
  await archiveAndErase(admin, '/api/nannies', nanny);

  expect(await traces(server, admin, texts)).toEqual({
    "N'Diaye": ['invoices', 'treatments'],
    'Quai des Brumes': ['invoices'],
    'Hélène Roux': ['doses'],
  });
  expect(await accountsOf(admin)).toEqual(before);
  expect((await admin.get(`/api/payment-history/invoice/2026-11_${father.id}`)).status).toBe(200);
  expect(
    await server.query(
      admin.centerId,
      sql`select recipient, status from emails where reference = 'F-2026-0003'`,
    ),
  ).toEqual([{ recipient: '', status: 'sent' }]);
  expect((await admin.read('/api/admin/emaillogs?q=F-2026-0003')).items).toMatchObject([
    { canResend: false },
  ]);
  expect([
    (await admin.read('/api/parent/admin?archived=true')).parents,
    await admin.read('/api/nannies?archived=true'),
  ]).toEqual([[], []]);
  expect((await given.anotherCenter().parent({ email: father.email })).email).toBe(father.email);
});

test('an erased name is no reason to correct an invoice, and an erased payer gets no new one', async ({
  given,
}) => {
  const [admin, nanny, parent] = [await given.admin(), await given.nanny(), await given.parent()];
  const child = await given.child({ parentId: parent.id });
  await given.plan(child, nanny, ['2026-11-02']);
  await succeeded(admin.post(`${november}/close`));
  const statement = `/api/payment-history/2026-11_${parent.id}`;

  for (const [path, person] of [
    ['/api/children', child],
    ['/api/parent', parent],
  ]) {
    await archiveAndErase(admin, path, person);
    expect(await admin.read(`${statement}/correction`)).toEqual([]);
  }
  await given.settings({ dailyRate: 5, dailyRateFrom: '2026-11-01' });
  expect((await admin.post(`${statement}/correction`)).body.code).toBe('payer_erased');
});

test('a PSU month costs the same once its child and its payer are erased', async ({ given }) => {
  const [admin, parent] = [await given.admin(), await given.parent()];
  const child = await given.child({ parentId: parent.id });
  await succeeded(
    admin.put(`/api/households/${parent.id}/2026-01-01`, { monthlyResources: 3000, children: 2 }),
  );
  await given.contract(child, { firstDay: '2026-11-01', lastDay: '2026-11-30', tariff: 'psu' });
  const illness = { reason: 'certified_illness', firstDay: '2026-11-16', lastDay: '2026-11-20' };
  await succeeded(admin.post('/api/absences', { childId: child.id, ...illness }));
  await succeeded(admin.post(`${november}/close`));

  await archiveAndErase(admin, '/api/children', child);
  await archiveAndErase(admin, '/api/parent', parent);
  const [{ total, difference }] = await admin.read(november);
  expect([total, difference]).toEqual([251.1, undefined]);
});

test('no one is erased while an invoice still has to name them', async ({ given, clock }) => {
  const [admin, nanny, parent] = [await given.admin(), await given.nanny(), await given.parent()];
  const child = await given.child({ parentId: parent.id });
  await succeeded(admin.delete(`/api/parent/${parent.id}`));
  expect((await erase(admin, parent)).body.code).toBe('still_paying');

  await given.plan(child, nanny, ['2024-11-05', '2026-11-02', '2026-12-14']);
  await succeeded(admin.delete(`/api/children/${child.id}`));
  for (const person of [child, parent]) {
    expect((await admin.read(`/api/erasures/${person.id}`)).monthsToInvoice).toEqual(['2026-11', '2026-12']);
    expect((await erase(admin, person)).body).toMatchObject({
      code: 'not_invoiced',
      error: expect.stringContaining('novembre 2026 et décembre 2026'),
    });
  }

  clock.set('2027-01-04T10:00:00+01:00');
  for (const month of [11, 12]) await succeeded(admin.post(`/api/payment-history/2026/${month}/close`));
  for (const person of [child, parent]) await succeeded(erase(admin, person));
  expect((await succeeded(admin.post('/api/payment-history/2024/11/close'))).issued).toEqual([]);
});

test('an erased guardian’s refusal of photos stands', async ({ given }) => {
  const [admin, mother, father] = [await given.admin(), await given.parent(), await given.parent()];
  const child = await given.child({ guardians: [{ parentId: mother.id }, { parentId: father.id }] });
  await answerConsent(mother, child, true);
  await answerConsent(father, child, false);
  await archiveAndErase(admin, '/api/parent', father);
  expect((await admin.read(`/api/children/${child.id}`)).photoConsent).toBe(false);
});

test('a nanny who is also a parent keeps her account, and a namesake her notifications', async ({
  given,
}) => {
  const [admin, nanny] = [await given.admin(), await given.nanny()];
  const { id: parentId } = await succeeded(
    admin.post('/api/parent', { name: nanny.name, userId: nanny.userId }),
  );
  const daughter = await given.child({ name: 'Léa (Roux)', parentId });
  await given.plan(daughter, nanny, ['2026-12-15']);

  await archiveAndErase(admin, '/api/children', await given.child({ name: 'Léa' }));
  await archiveAndErase(admin, '/api/children', await given.child({ name: '.* [\\' }));
  await archiveAndErase(admin, '/api/nannies', nanny);
  expect(await nanny.read('/api/me')).toMatchObject({ name: 'Hélène Roux', nannyId: null, parentId });
  expect((await nanny.read('/api/notifications')).items).toHaveLength(1);
});

test('an adjustment made for a later month waits for its invoice', async ({ given }) => {
  const [admin, parent] = [await given.admin(), await given.parent()];
  const child = await given.child({ parentId: parent.id });
  const extra = { childId: child.id, reason: 'Sortie', amount: 12 };
  await succeeded(admin.post(`/api/payment-history/2027-01_${parent.id}/adjustments`, extra));
  await succeeded(admin.delete(`/api/children/${child.id}`));
  expect((await admin.read(`/api/erasures/${child.id}`)).monthsToInvoice).toEqual(['2027-01']);
});

test('another family keeps who collected its child, and its messages', async ({ given, server }) => {
  const [admin, nanny, parent] = [await given.admin(), await given.nanny(), await given.parent()];
  const child = await given.child({ parentId: parent.id });
  await given.plan(child, nanny, ['2027-06-01']);
  await record(admin, child, 'arrival', '2026-12-14T09:00:00+01:00');
  await record(admin, child, 'departure', '2026-12-14T17:00:00+01:00', { collectedBy: 'Marie Martin' });
  const texts = ['Marie Martin', 'June'];
  const before = await traces(server, admin, texts);
  expect(before).toEqual({
    'Marie Martin': ['attendance_events', 'visits'],
    June: ['emails', 'notifications'],
  });

  await archiveAndErase(admin, '/api/parent', await given.parent({ name: 'Marie Martin' }));
  await archiveAndErase(admin, '/api/children', await given.child({ name: 'June' }));
  expect(await traces(server, admin, texts)).toEqual(before);
});

test('“entered by” loses a name that is part of another’s, and keeps an exact namesake’s', async ({
  given,
  server,
}) => {
  const [admin, child] = [await given.admin(), await given.child({ name: 'Rose Petit' })];
  const [rose, namesake] = [await given.nanny({ name: 'Rose' }), await given.parent({ name: 'Rose' })];
  await given.plan(child, rose, ['2026-12-15']);
  await record(rose, child, 'arrival', '2026-12-15T08:00:00+01:00');
  const authors = () => server.query(admin.centerId, sql`select author_name as name from attendance_events`);

  await archiveAndErase(admin, '/api/parent', namesake);
  expect(await authors()).toEqual([{ name: 'Rose' }]);
  await archiveAndErase(admin, '/api/nannies', rose);
  expect(await authors()).toEqual([{ name: 'Nounou effacée' }]);
});

test('the mail of an account deleted earlier goes, and that of its address’s new holder stays', async ({
  given,
  server,
}) => {
  const [admin, parent, email] = [await given.admin(), await given.parent(), uniqueEmail()];
  await succeeded(given.visitor().post('/api/auth/forgot', { email: parent.email }));
  await server.finishJobs();
  await succeeded(parent.put('/api/user/me', { email, currentPassword: password }));
  await succeeded(parent.delete('/api/user'));
  await succeeded(admin.post('/api/admins', { name: 'Paul Roy', email }));

  await archiveAndErase(admin, '/api/parent', parent);
  expect(await traces(server, admin, [parent.email, email])).toEqual({ [email]: ['accounts', 'emails'] });
});

test('erasing every family of the demo changes no closed month', async ({ server, clock }) => {
  const admin = createClient(server.url);
  const { centerId } = await succeeded(admin.post('/api/demo/enter', { role: 'director' }));
  const [children, { parents }] = [await admin.read('/api/children'), await admin.read('/api/parent/admin')];
  for (const { id } of children) await succeeded(admin.delete(`/api/children/${id}`));
  for (const { id } of parents) await succeeded(admin.delete(`/api/parent/${id}`));
  expect(
    (
      await erase(
        admin,
        parents.find(({ userId }) => userId),
      )
    ).body.code,
  ).toBe('not_in_demo');
  await server.query(centerId, sql`update parents set account_id = null`);

  clock.set('2027-01-04T10:00:00+01:00');
  const months = [9, 10, 11, 12].map((month) => `/api/payment-history/2026/${month}`);
  for (const month of months) await succeeded(admin.post(`${month}/close`));
  const accounts = () => Promise.all(months.map((month) => accountsOf(admin, month)));
  const before = await accounts();
  for (const person of [...children, ...parents]) await succeeded(erase(admin, person));

  const unnamed = (read) =>
    JSON.parse(JSON.stringify(read, (key, value) => (key === 'childName' ? undefined : value)));
  const after = await accounts();
  expect(unnamed(after)).toEqual(unnamed(before));
  expect(children.filter(({ name }) => JSON.stringify(after).includes(name))).toEqual([]);
  const left = await traces(
    server,
    { centerId },
    children.map(({ name }) => name),
  );
  expect(new Set(Object.values(left).flat())).toEqual(new Set(['invoices']));
});
