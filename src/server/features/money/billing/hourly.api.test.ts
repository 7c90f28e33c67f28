import { parse } from 'csv-parse/sync';
import { sql } from 'drizzle-orm';
import { inCenter } from '#server/platform/scope.ts';
import { expect, test } from '#test/support/api.ts';
import { record } from '#test/support/attendance.ts';
import { succeeded } from '#test/support/client.ts';
import { identity, weekOf } from '#test/support/given.ts';
import { textOfPdf } from '#test/support/pdf.ts';
import { closeDueMonths } from './automatic-closing.ts';

const base = '/api/payment-history';
const november = `${base}/2026/11`;
/** Twenty working days, since the 11th is a holiday: 180 h. */
const novemberOnly = { firstDay: '2026-11-01', lastDay: '2026-11-30' };

async function family(given, shares = [100, 0], father = {}) {
  const admin = await given.admin();
  const parents = [await given.parent(), await given.parent({ name: 'Linh Nguyễn' })];
  const guardians = parents.map(({ id }, at) => ({ parentId: id, share: shares[at], ...(at && father) }));
  const child = await given.child({ guardians });
  async function visit(date, from, to, visitor = child) {
    if (from) await record(admin, visitor, 'arrival', `${date}T${from}:00+01:00`);
    if (to) await record(admin, visitor, 'departure', `${date}T${to}:00+01:00`);
  }
  const away = (reason, firstDay, lastDay) =>
    succeeded(admin.post('/api/absences', { childId: child.id, reason, firstDay, lastDay }));
  const [hers, his] = parents.map(({ id }) => `2026-11_${id}`);
  return { admin, mother: parents[0], father: parents[1], child, visit, away, hers, his };
}

const linesOf = ({ hourly }) =>
  hourly.flatMap(({ price }) =>
    price.lines.map(({ kind, minutes, subtotal }) => [kind, minutes / 60, subtotal]),
  );
const pdfOf = async (person, id) => textOfPdf((await person.get(`${base}/invoice/${id}`)).bytes);

test('a PSU month with a late departure and an illness reads the same everywhere, and is corrected', async ({
  given,
}) => {
  const { admin, mother, child, visit, away, hers } = await family(given);
  const household = { monthlyResources: 3000, children: 2, disabledChildren: 0 };
  await succeeded(admin.put(`/api/households/${mother.id}/2026-01-01`, household));
  await given.contract(child, { ...novemberOnly, tariff: 'psu', parentId: mother.id });
  await visit('2026-11-03', '08:30', '17:40');
  await away('certified_illness', '2026-11-16', '2026-11-20');

  const [statement] = await mother.read(november);
  expect(statement).toMatchObject({ total: 251.88, details: [], hourly: [{ price: { hourlyRate: 1.55 } }] });
  expect(linesOf(statement)).toEqual([
    ['instalment', 180, 279],
    ['extra', 0.5, 0.78],
    ['deduction', -18, -27.9],
  ]);
  expect(await mother.read(`/api/children/${child.id}/billing?month=2026-11`)).toEqual({
    days: 18,
    amount: 251.88,
  });
  expect(await admin.read('/api/parent/billing?month=2026-11')).toEqual({ [mother.id]: 251.88 });
  const [{ days }] = await mother.read(`${base}/${hers}/days`);
  expect(days[1]).toMatchObject({
    date: '2026-11-03',
    stays: [{ from: '08:30', to: '17:40' }],
    extraMinutes: 30,
  });
  const { absences } = await admin.read('/api/absences?month=2026-11');
  expect(absences[0].days.map(({ outcome }) => outcome).join()).toBe(
    'waiting,waiting,waiting,deducted,deducted',
  );

  const csv = parse((await admin.get(`${november}/export`)).bytes, { delimiter: ';', bom: true, from: 2 });
  expect(csv.map((row) => row.slice(3).join('|').replace(/\s/g, ' '))).toEqual([
    'Zoé Lefèvre (Mensualité 1 sur 1)|18||279|251,88',
    'Zoé Lefèvre (Heures supplémentaires : 0,5 h)||1,55|0,78|',
    'Zoé Lefèvre (Heures déduites : -18 h)||1,55|-27,9|',
  ]);

  await succeeded(admin.post(`${november}/close`));
  const invoice = await pdfOf(mother, hers);
  for (const printed of [
    'Mensualité 1 sur 1 : Zoé Lefèvre 1 279,00 € 279,00 € 279,00 € pour information : 180 h à 1,55 €',
    '0,5 h 1,55 € 0,78 €',
    '18 h -1,55 € -27,90 €',
    'mar. 3 nov. 08:30–17:30 (9 h) 08:30–17:40 +0,5 h',
    'mer. 18 nov. 08:30–17:30 (9 h) Délai de carence',
    'jeu. 19 nov. 08:30–17:30 (9 h) Absence déduite -9 h',
    'Total à payer 251,88 €',
  ]) {
    expect(invoice).toContain(printed);
  }
  expect(await admin.read(`${base}/${hers}/correction`)).toEqual([]);

  expect((await admin.put('/api/centers/settings', { toleranceMinutes: 16 })).status).toBe(400);
  await given.settings({ toleranceMinutes: 5 });
  expect((await admin.read(november))[0]).not.toHaveProperty('difference');
  await given.settings({ toleranceMinutes: 10, toleranceMinutesFrom: '2026-11-03' });
  expect(await admin.read(november)).toMatchObject([{ total: 251.88, difference: -0.78 }]);
  expect((await mother.read(`${base}/${hers}/days`))[0].days).toEqual(days);
  const { documents } = await succeeded(admin.post(`${base}/${hers}/correction`));
  expect(documents.map(({ total }) => total)).toEqual([-251.88, 251.1]);
});

test('in shared custody each guardian pays and sees only their contract, and the nanny sees no price', async ({
  given,
}) => {
  const { admin, mother, father, child, visit, his } = await family(given, [50, 50]);
  const nanny = await given.nanny();
  await succeeded(admin.put(`/api/children/${child.id}`, { nannyIds: [nanny.id] }));
  await given.plan(child, nanny, ['2026-11-02']);
  const from23 = { ...novemberOnly, firstDay: '2026-11-23' };
  await given.contract(child, { ...from23, parentId: mother.id, hourlyRate: 1.37, weeks: [weekOf([1, 2])] });
  await given.contract(child, { ...from23, parentId: father.id, hourlyRate: 4.91, weeks: [weekOf([4, 5])] });
  await visit('2026-11-26', '08:30', '18:00');

  const monthOf = async (person) => [
    (await person.read(november)).map(({ total }) => total),
    await person.read(`/api/children/${child.id}/billing?month=2026-11`),
  ];
  expect(await monthOf(admin)).toEqual([[37.99, 91.84], { days: 6, amount: 129.83 }]);
  expect(await monthOf(mother)).toEqual([[37.99], { days: 4, amount: 38.99, partial: true }]);
  expect(await monthOf(father)).toEqual([[91.84], { days: 3, amount: 92.84, partial: true }]);
  expect(await monthOf(nanny)).toEqual([[1, 1], { days: 6, amount: 2, partial: true }]);
  expect((await mother.get(`${base}/${his}/days`)).status).toBe(404);

  expect((await succeeded(admin.post(`${november}/close`))).heldBack).toEqual([]);
  expect((await nanny.read(november)).flatMap(({ hourly }) => hourly)).toEqual(
    [3, 2].map((daysPresent) => ({
      childId: child.id,
      childName: child.name,
      contractId: expect.any(String),
      daysPresent,
    })),
  );
  expect(String((await nanny.get(`${november}/export`)).bytes)).not.toMatch(/1,37|4,91|36,99|88,38/);
  expect(await pdfOf(father, his)).not.toContain('1,37');
});

test('a contract in nobody’s name is divided by share, and a payer without authority sees only the times that cost', async ({
  given,
}) => {
  const { mother, father, child, visit, hers, his } = await family(given, [50, 50], { authority: false });
  await given.contract(child, { ...novemberOnly, hourlyRate: 2.02 });
  await visit('2026-11-02', '09:12', '16:45');
  await visit('2026-11-03', '08:30', '17:31');

  expect(await mother.read(november)).toMatchObject([
    { hourly: [{ price: { subtotal: 364.61, part: 182.31 } }] },
  ]);
  expect(await father.read(november)).toMatchObject([{ total: 182.3 }]);
  const timesOf = async (person, id) =>
    (await person.read(`${base}/${id}/days`))[0].days.flatMap(({ stays }) => stays.map(({ to }) => to));
  expect([await timesOf(mother, hers), await timesOf(father, his)]).toEqual([['16:45', '17:31'], ['17:31']]);
});

test('an early end is invoiced as a credit, of which only money received can be refunded, once', async ({
  given,
  mailTo,
  server,
}) => {
  const { admin, mother, child, hers } = await family(given);
  await server.query(admin.centerId, sql`update centers set created_at = '2026-10-01'`);
  // 64 days of 9 h at 2 €, in two instalments of 576 €.
  const { id } = await given.contract(child, {
    firstDay: '2026-10-01',
    lastDay: '2026-12-31',
    instalments: 2,
  });
  await succeeded(admin.post(`/api/contracts/${id}/end`, { lastDay: '2026-11-03' }));
  const [{ total, hourly }] = await admin.read(november);
  expect([total, hourly[0].price.lines[0].settlement]).toEqual([-144, { due: 432, billed: 576 }]);
  expect(await admin.read(`${base}/2026/12`)).toEqual([]);

  expect((await succeeded(admin.post(`${november}/close`))).heldBack).toMatchObject([
    { reason: 'earlier_months' },
  ]);
  await succeeded(admin.post(`${base}/2026/10/close`));
  const discount = { childId: child.id, reason: 'Remise', amount: -1 };
  const adjustment = await succeeded(admin.post(`${base}/${hers}/adjustments`, discount));
  expect((await admin.read(`${november}/review`)).heldBack).toMatchObject([{ reason: 'negative_total' }]);
  await succeeded(admin.delete(`${base}/${hers}/adjustments/${adjustment.id}`));
  expect((await succeeded(admin.post(`${november}/close`))).issued).toMatchObject([{ total: -144 }]);
  expect(await pdfOf(mother, hers)).toMatch(
    /432,00 € dus .* Solde antérieur 576,00 € Total à payer 432,00 €/,
  );
  expect((await mailTo(mother.email)).findLast(({ attachments }) => attachments.length > 0).text).toMatch(
    /-144,00[^]*576,00[^]*432,00/,
  );

  const refund = (amount) =>
    admin.post(`${base}/${hers}/payments`, { amount, method: 'transfer', refund: true });
  expect((await refund(1)).body.code).toBe('refund_too_large');
  expect(await mother.read(november)).toMatchObject([
    { balance: 0, carried: [{ amount: -144, month: '2026-10' }] },
  ]);
  await succeeded(admin.post(`${base}/2026-10_${mother.id}/payments`, { amount: 576, method: 'cheque' }));
  const first = await succeeded(refund(44));
  await succeeded(refund(100));
  expect((await refund(0.01)).body.code).toBe('refund_too_large');
  await succeeded(admin.delete(`${base}/${hers}/payments/${first.id}`));
  expect(await mother.read(`${base}/balances`)).toMatchObject([{ balance: -44 }]);
});

test('a parent’s latest invoice is their own, and not one that was cancelled', async ({ given }) => {
  const { admin, mother, father, child, hers } = await family(given);
  const { id } = await given.contract(child, {
    kind: 'occasional',
    firstDay: '2026-10-01',
    lastDay: '2026-12-31',
  });
  const latestOf = async (person) => (await person.read(`${base}/latest-invoice`)).invoice;
  for (const month of [11, 10]) await succeeded(admin.post(`${base}/2026/${month}/close`));
  expect([await latestOf(mother), await latestOf(father)]).toEqual([
    { recordId: hers, month: '2026-11' },
    null,
  ]);

  await succeeded(admin.post(`/api/contracts/${id}/end`, { lastDay: '2026-10-31' }));
  await succeeded(admin.post(`${base}/${hers}/correction`));
  expect((await latestOf(mother)).month).toBe('2026-10');
});

test('an amendment from the 1st is settled in that month, beside the new instalment', async ({ given }) => {
  const { admin, child } = await family(given);
  const { id } = await given.contract(child, { firstDay: '2026-10-01', lastDay: '2026-11-30' });
  await succeeded(
    admin.post(`/api/contracts/${id}/amendments`, { firstDay: '2026-11-01', weeks: [weekOf([1])] }),
  );
  expect(linesOf((await admin.read(november))[0])).toEqual([
    ['settlement', 9, 18],
    ['instalment', 45, 90],
  ]);
});

test('the review lists a missing departure, and automatic closing holds back that family alone', async ({
  given,
  server,
  clock,
}) => {
  const { admin, child, visit } = await family(given);
  const other = await given.child({ name: 'Noé Petit', parentName: 'Marc Petit' });
  await given.contract(child, {
    kind: 'occasional',
    weeks: [],
    lastDay: '2027-01-31',
    firstDay: '2026-11-01',
  });
  await visit('2026-12-01', '08:20');
  await visit('2026-12-01', '08:20', null, other);
  expect(await admin.read(`${base}/2026/12/review`)).toMatchObject({
    missingDepartures: [{ childName: 'Zoé Lefèvre', date: '2026-12-01', arrivedAt: '08:20' }],
    warnings: ['missing_siret', 'missing_address'],
  });

  await given.settings({ ...identity, dailyRate: 2 });
  clock.set('2027-01-03T10:00:00Z');
  await inCenter(server.services, admin.centerId, closeDueMonths);
  const director = await given.signIn(admin.email);
  expect((await director.read(`${base}/2026/12`)).map(({ status }) => status)).toEqual(['draft', 'issued']);
  expect((await director.read('/api/notifications')).items[0].body).toContain(
    'En attente de votre décision : 1',
  );
});

test('the review warns when a PSU price rests on the scale of another year', async ({ given }) => {
  const { admin, child } = await family(given);
  await given.contract(child, { tariff: 'psu', firstDay: '2026-12-01', lastDay: '2027-01-31' });
  expect((await admin.read(`${base}/2027/1/review`)).warnings).toContain('missing_psu_scale');
});

test('the review names a child who is at the ceiling because the resources start after the month', async ({
  given,
}) => {
  const admin = await given.admin();
  const parent = await given.parent();
  const child = await given.child({ parentId: parent.id });
  await given.contract(child, { tariff: 'psu', ...novemberOnly });
  async function namedAfterDeclaring(from) {
    await succeeded(
      admin.put(`/api/households/${parent.id}/${from}`, { monthlyResources: 3000, children: 2 }),
    );
    return (await admin.read(`${november}/review`)).childrenWithoutIncome;
  }
  expect(await namedAfterDeclaring('2026-12-01')).toEqual([child.name]);
  expect(await namedAfterDeclaring('2026-11-01')).toEqual([]);
});
