import { sql } from 'drizzle-orm';
import { expect, test } from '#test/support/api.ts';
import { succeeded } from '#test/support/client.ts';
import { workdaysOf } from '#test/support/given.ts';
import { textOfPdf } from '#test/support/pdf.ts';

const november = '/api/payment-history/2026/11';
const seventeenDays = workdaysOf('2026-11').slice(0, 17);

/** Zoé, with two guardians, planned for 17 days of November at 4.15 €. */
async function family(given, shares = []) {
  const admin = await given.admin();
  await succeeded(admin.put('/api/holidays/region', { region: 'none' }));
  await given.settings({ dailyRate: 4.15, dailyRateFrom: '2026-01-01' });
  const nanny = await given.nanny();
  const mother = await given.parent({
    name: 'Anaïs Lefèvre',
    address: '14 rue des Mimosas',
    postalCode: '13008',
    city: 'Marseille',
  });
  const father = await given.parent({ name: "Moussa N'Diaye" });
  const guardians = [mother, father].map(({ id }, index) => ({ parentId: id, share: shares[index] }));
  const child = await given.child({ guardians, nannyIds: [nanny.id] });
  // In one change, since each change e-mails the family and the nanny.
  const start = seventeenDays[0];
  const end = seventeenDays.at(-1);
  await succeeded(
    admin.post('/api/assignments/range', { start, end, weekdays: [1, 2, 3, 4, 5], childIds: [child.id] }),
  );
  const planned = await admin.read(`/api/assignments?start=${start}&end=${end}`);
  return { admin, nanny, mother, father, child, planned };
}

const totals = (statements) => statements.map(({ parent, total }) => [parent.firstName, total]);

test('17 days at 4.15 € bill 70.55 €, once, to the first of two guardians', async ({ given }) => {
  const { admin, mother, father, child } = await family(given);

  const statements = await admin.read(november);
  expect(statements).toMatchObject([
    { parent: { id: mother.id }, total: 70.55, paid: false, status: 'draft', invoiceNumber: null },
  ]);
  expect(statements[0].details).toEqual([
    {
      childId: child.id,
      childName: 'Zoé Lefèvre',
      daysPresent: 17,
      ratePerDay: 4.15,
      subtotal: 70.55,
      share: 100,
      part: 70.55,
    },
  ]);
  expect(await father.read(november)).toEqual([]);
  expect(await admin.read(`/api/children/${child.id}/billing?month=2026-11`)).toEqual({
    days: 17,
    amount: 70.55,
  });
  expect(await admin.read('/api/parent/billing?month=2026-11')).toEqual({ [mother.id]: 70.55 });
});

test('shared 50/50, the parts are 35.28 and 35.27, and each guardian sees only their own', async ({
  given,
}) => {
  const { admin, mother, father } = await family(given, [50, 50]);

  expect(totals(await admin.read(november))).toEqual([
    ['Anaïs', 35.28],
    ['Moussa', 35.27],
  ]);
  expect(await father.read(november)).toMatchObject([
    { total: 35.27, details: [{ subtotal: 70.55, share: 50, part: 35.27 }] },
  ]);

  await succeeded(admin.post(`${november}/close`));
  const [hers] = await mother.read(november);
  expect((await father.get(`/api/payment-history/invoice/${hers.id}`)).status).toBe(404);
  const text = await textOfPdf((await mother.get(`/api/payment-history/invoice/${hers.id}`)).bytes);
  expect(text).toContain('17 jours 4,15 € 70,55 €');
  expect(text).toContain('Votre part : 50 % de 70,55 € 35,28 €');
  expect(text).not.toContain('Moussa');
});

test('the rate is 2 € until the centre sets one, and a change on the 15th gives two lines', async ({
  given,
}) => {
  const admin = await given.admin();
  const nanny = await given.nanny();
  const parent = await given.parent();
  await given.plan(await given.child({ parentId: parent.id }), nanny, [
    '2026-11-13',
    '2026-11-16',
    '2026-11-17',
  ]);
  await given.settings({ dailyRate: 9 });
  expect(totals(await admin.read(november))).toEqual([['Anaïs', 6]]);

  await given.settings({ dailyRate: 4.15, dailyRateFrom: '2026-11-15' });
  expect(await admin.read(november)).toMatchObject([
    {
      total: 10.3,
      details: [
        { daysPresent: 1, ratePerDay: 2, subtotal: 2 },
        { daysPresent: 2, ratePerDay: 4.15, subtotal: 8.3 },
      ],
    },
  ]);
});

test('attended days are billed, and closed or deducted ones are not', async ({ given, server }) => {
  const { admin, child } = await family(given);
  const run = (query) => server.query(admin.centerId, query);
  await run(sql`insert into closures (first_day, last_day) values ('2026-11-11', '2026-11-11')`);
  await run(
    sql`insert into visits (child_id, date, arrived_at) values (${child.id}, '2026-11-28', '2026-11-28T08:00Z')`,
  );
  // Ill since Friday 30 October, so the waiting period is over by Monday the 2nd.
  await run(sql`insert into absences (child_id, first_day, last_day, reason) values
    (${child.id}, '2026-10-30', '2026-10-31', 'certified_illness'), (${child.id}, '2026-11-01', '2026-11-03', 'certified_illness')`);

  expect(await admin.read(`/api/children/${child.id}/billing?month=2026-11`)).toEqual({
    days: 15,
    amount: 62.25,
  });
});

test('an invoice has everything that French law asks of it', async ({ given }) => {
  const { admin } = await family(given);
  await given.settings({
    address: '12 rue des Lucioles',
    postalCode: '13001',
    city: 'Marseille',
    siret: '123 456 789 00012',
    iban: 'fr14 2004 1010 0505 0001 3m02 606',
  });
  const { issued } = await succeeded(admin.post(`${november}/close`));

  const { headers, bytes } = await admin.get(`/api/payment-history/invoice/${issued[0].recordId}`);
  expect(headers.get('content-type')).toBe('application/pdf');
  expect(headers.get('content-disposition')).toBe(
    `attachment; filename="facture-2026-11-Lefevre.pdf"; filename*=UTF-8''facture-2026-11-Lef%C3%A8vre.pdf`,
  );
  const text = await textOfPdf(bytes);
  for (const expected of [
    'N° F-2026-0001',
    'Date d’émission 15/12/2026',
    'Période du 01/11/2026 au 30/11/2026',
    'Date d’échéance 14/01/2027',
    'Les Lucioles 12 rue des Lucioles 13001 Marseille SIRET 123 456 789 00012',
    'Anaïs Lefèvre 14 rue des Mimosas 13008 Marseille',
    'Accueil de Zoé Lefèvre 17 jours 4,15 € 70,55 €',
    'Total à payer 70,55 €',
    'IBAN FR14 2004 1010 0505 0001 3M02 606',
    'Détail jour par jour : Zoé Lefèvre lun. 2 nov. 4,15 € mar. 3 nov. 4,15 €',
    'Exonération de TVA, article 261-4-8° bis du CGI',
  ]) {
    expect(text).toContain(expected);
  }
});

test('nothing changes an issued invoice, and the admin sees the difference', async ({ given, server }) => {
  const { admin, nanny, mother, child, planned } = await family(given);
  const { issued } = await succeeded(admin.post(`${november}/close`));
  const download = async () => (await admin.get(`/api/payment-history/invoice/${issued[0].recordId}`)).bytes;
  const before = await admin.read(november);
  const pdfBefore = await download();

  await succeeded(admin.delete(`/api/nannies/${nanny.id}`));
  expect(await admin.read(november)).toEqual(before);

  await given.settings({
    dailyRate: 5,
    dailyRateFrom: '2026-11-01',
    name: 'Autre nom',
    vatWording: 'Autre mention',
    iban: 'DE89370400440532013000',
  });
  await succeeded(admin.delete(`/api/assignments/${planned[0].id}`));
  await succeeded(admin.put(`/api/children/${child.id}`, { name: 'Autre prénom' }));
  await succeeded(admin.put(`/api/parent/${mother.id}`, { address: 'Ailleurs' }));
  await succeeded(admin.delete(`/api/children/${child.id}`));

  expect(await admin.read(november)).toEqual([{ ...before[0], difference: 9.45 }]);
  expect((await download()).equals(pdfBefore)).toBe(true);
  expect((await mother.read(november))[0]).not.toHaveProperty('difference');
  for (const statement of [sql`update invoices set total = 1`, sql`delete from invoices`]) {
    await expect(server.query(admin.centerId, statement)).rejects.toMatchObject({ cause: { code: '23001' } });
  }
});

test('closings at once give one set of invoices, with no gap or duplicate', async ({ given }) => {
  const admin = await given.admin();
  const nanny = await given.nanny();
  for (const name of ['A', 'B', 'C', 'D']) {
    await given.plan(await given.child({ parentName: `Parent ${name}` }), nanny, [
      '2026-10-05',
      '2026-11-05',
    ]);
  }

  const months = [11, 10, 11, 10, 11];
  const answers = await Promise.all(
    months.map((month) => succeeded(admin.post(`/api/payment-history/2026/${month}/close`))),
  );

  const expected = [1, 2, 3, 4, 5, 6, 7, 8].map((number) => `F-2026-000${number}`);
  const numbers = (list) => list.map(({ invoiceNumber }) => invoiceNumber).toSorted();
  expect(numbers(answers.flatMap(({ issued }) => issued))).toEqual(expected);
  expect(
    numbers([...(await admin.read(november)), ...(await admin.read('/api/payment-history/2026/10'))]),
  ).toEqual(expected);
});

test('a month closes once it is over in the centre’s zone, and numbers follow the year of issue', async ({
  given,
  clock,
}) => {
  const { admin, child, nanny } = await family(given);
  await given.plan(child, nanny, ['2026-12-31']);
  await succeeded(admin.post(`${november}/close`));

  clock.set('2026-12-31T22:59:00Z');
  expect(await admin.post('/api/payment-history/2026/12/close')).toMatchObject({
    status: 409,
    body: { code: 'month_not_finished' },
  });
  clock.set('2026-12-31T23:00:00Z');
  expect(await succeeded(admin.post('/api/payment-history/2026/12/close'))).toMatchObject({
    issued: [{ invoiceNumber: 'F-2027-0001', total: 4.15 }],
  });
});

test('a draft has no invoice yet, and reading a month writes nothing', async ({ given, server }) => {
  const { admin, mother } = await family(given);
  const [draft] = await admin.read(november);
  expect(await mother.get(`/api/payment-history/invoice/${draft.id}`)).toMatchObject({
    status: 403,
    body: { code: 'invoice_not_ready' },
  });

  const statements = await server.statementsOf(() => admin.read(november));
  expect(statements.filter((statement) => /^\s*(insert|update|delete)/i.test(statement))).toEqual([]);
  expect(statements.length).toBeLessThanOrEqual(12);
});

test('a charge with no payer is held back, and closing again issues it once it has one', async ({
  given,
}) => {
  const { admin, nanny } = await family(given);
  const alone = await given.child({ name: 'Noé' });
  await given.plan(alone, nanny, ['2026-11-02']);
  const heldBack = [{ reason: 'no_payer', childId: alone.id, name: 'Noé', amount: 4.15 }];

  expect(await admin.read(`${november}/review`)).toEqual({
    finished: true,
    ready: { count: 1, total: 70.55 },
    heldBack,
    warnings: ['missing_siret', 'missing_address'],
    missingDepartures: [],
    defaultRate: 2,
    sharedDays: [],
    stale: [],
    usesDefaultRate: false,
    childrenWithoutIncome: [],
    unusual: [],
    payersWithoutAddress: [],
    payersWithoutEmail: [],
    sendsMail: true,
  });
  expect(await succeeded(admin.post(`${november}/close`))).toMatchObject({
    issued: [{ total: 70.55 }],
    heldBack,
  });

  await succeeded(admin.put(`/api/children/${alone.id}`, { parentName: 'Sofia Benali' }));
  expect(await succeeded(admin.post(`${november}/close`))).toMatchObject({
    issued: [{ invoiceNumber: 'F-2026-0002', total: 4.15 }],
    heldBack: [],
  });
});

test('shares changed after one guardian was invoiced never bill the child twice', async ({ given }) => {
  const { admin, mother, father, child } = await family(given, [100, 0]);
  await succeeded(admin.post(`${november}/close`));
  const guardians = [mother, father].map(({ id }) => ({ parentId: id, share: 50 }));
  await succeeded(admin.put(`/api/children/${child.id}`, { guardians, sharesFrom: '2026-11' }));

  expect(await succeeded(admin.post(`${november}/close`))).toMatchObject({
    issued: [],
    heldBack: [{ reason: 'invoiced_to_another_guardian', name: "Moussa N'Diaye", amount: 35.27 }],
  });
});

test('a statement too large for a 32-bit column is still invoiced and paid to the cent', async ({
  given,
}) => {
  const admin = await given.admin();
  const nanny = await given.nanny();
  const parent = await given.parent();
  await succeeded(admin.put('/api/holidays/region', { region: 'none' }));
  await given.settings({ dailyRate: 99_999.99, dailyRateFrom: '2026-01-01' });
  const childIds = [];
  while (childIds.length < 8) childIds.push((await given.child({ parentId: parent.id })).id);
  const everyDay = { start: '2026-11-01', end: '2026-11-30', weekdays: [1, 2, 3, 4, 5, 6, 7] };
  await succeeded(admin.post('/api/assignments/range', { ...everyDay, childIds, nannyId: nanny.id }));

  const { issued } = await succeeded(admin.post(`${november}/close`));
  await succeeded(admin.patch(`/api/payment-history/${issued[0].recordId}/paid`, { paid: true }));
  expect(await admin.read(november)).toMatchObject([{ total: 23_999_997.6, balance: 0 }]);
});

test('the paid toggle records the balance once, and toggling back voids it', async ({ given, server }) => {
  const { admin } = await family(given);
  const [{ id }] = await admin.read(november);
  const toggle = async (paid) =>
    (await succeeded(admin.patch(`/api/payment-history/${id}/paid`, { paid }))).record;

  const answers = await Promise.all([toggle(true), toggle(true)]);
  expect(answers).toMatchObject([
    { paid: true, balance: 0 },
    { paid: true, balance: 0 },
  ]);
  expect(await toggle(false)).toMatchObject({ paid: false, balance: 70.55 });
  expect(
    await server.query(
      admin.centerId,
      sql`select amount, paid_on, voided_at is not null as voided from payments`,
    ),
  ).toEqual([{ amount: 7055, paid_on: '2026-12-15', voided: true }]);
});

test('a nanny sees her children’s days and amounts, and nothing of invoices or payments', async ({
  given,
}) => {
  const { admin, nanny, mother } = await family(given);
  const colleague = await given.nanny({ name: 'Inès Morel' });
  await given.plan(await given.child({ name: 'Noé', parentId: mother.id }), colleague, ['2026-11-02']);
  await succeeded(admin.post(`${november}/close`));

  const [seen, ...others] = await nanny.read(november);
  expect(others).toEqual([]);
  expect(seen).toMatchObject({ total: 70.55, details: [{ childName: 'Zoé Lefèvre' }], invoiceNumber: null });
  expect(seen).not.toHaveProperty('paid');
  expect(seen.parent).toMatchObject({ id: mother.id, email: null, phone: null });
});

test('a guardian who is the child’s nanny sees only her own part, even once the other is removed', async ({
  given,
}) => {
  const { admin, mother, child } = await family(given, [50, 50]);
  const job = await succeeded(admin.post('/api/nannies', { name: mother.name, userId: mother.userId }));
  for (const change of [{ nannyIds: [job.id] }, { guardians: [{ parentId: mother.id }] }]) {
    await succeeded(admin.put(`/api/children/${child.id}`, change));
    expect(await mother.read(november)).toMatchObject([{ parent: { id: mother.id } }]);
    expect(await mother.read('/api/parent/billing?month=2026-11')).toEqual({ [mother.id]: 35.28 });
  }
});
