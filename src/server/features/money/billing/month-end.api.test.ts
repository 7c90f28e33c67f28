import { buffer } from 'node:stream/consumers';
import { promisify } from 'node:util';
import { parse } from 'csv-parse/sync';
import * as fc from 'fast-check';
import { fromBuffer } from 'yauzl';
import { formatIn } from '#contract/format.ts';
import { sumEuros } from '#contract/money.ts';
import { inCenter } from '#server/platform/scope.ts';
import { expect, test } from '#test/support/api.ts';
import { succeeded } from '#test/support/client.ts';
import { identity } from '#test/support/given.ts';
import { textOfPdf } from '#test/support/pdf.ts';
import { closeDueMonths } from './automatic-closing.ts';

const base = '/api/payment-history';
const november = `${base}/2026/11`;

/** Zoé, planned for two days of November at 100 €. */
async function family(given, shares = [100, 0], names = ["Anaïs Lefèvre-N'Diaye", 'Linh Nguyễn']) {
  const admin = await given.admin();
  await given.settings({ dailyRate: 100, dailyRateFrom: '2026-01-01' });
  const mother = await given.parent({ name: names[0] });
  const father = await given.parent({ name: names[1] });
  const guardiansAt = (split) =>
    [mother, father].map(({ id }, index) => ({ parentId: id, share: split[index] }));
  const child = await given.child({ guardians: guardiansAt(shares) });
  const nanny = await given.nanny();
  // In one change, since each change e-mails the family and the nanny.
  const plan = (start, end, weekdays = [1, 2, 3, 4, 5]) =>
    succeeded(
      admin.post('/api/assignments/range', { start, end, weekdays, childIds: [child.id], nannyId: nanny.id }),
    );
  await plan('2026-11-02', '2026-11-03');
  const [hers, his] = [mother, father].map(({ id }) => `${base}/2026-11_${id}`);
  const share = (split) =>
    succeeded(
      admin.put(`/api/children/${child.id}`, { guardians: guardiansAt(split), sharesFrom: '2026-11' }),
    );
  return { admin, mother, father, child, nanny, plan, hers, his, share };
}

const refusalOf = async (call) => {
  const { status, body } = await call;
  return [status, body.code];
};
const pdfAt = async (person, path) => textOfPdf((await person.get(path)).bytes);
const attached = (mails) =>
  mails
    .map(({ attachments }) => attachments.map(({ filename }) => filename))
    .filter((names) => names.length > 0);
const csvOf = ({ bytes }) => parse(bytes, { bom: true, delimiter: ';' });

async function filesOfZip(bytes) {
  const zip = await promisify(fromBuffer)(bytes);
  const entries = [];
  await new Promise((resolve) => zip.on('entry', (entry) => entries.push(entry)).on('end', resolve));
  const files = {};
  for (const entry of entries)
    files[entry.fileName] = await buffer(await promisify(zip.openReadStream).call(zip, entry));
  return files;
}

test('part payments and refunds move the balance, and only what was received can be refunded', async ({
  given,
}) => {
  const { admin, mother, hers, his } = await family(given, [100, 0]);
  const pay = (fields) => admin.post(`${hers}/payments`, { method: 'cheque', ...fields });
  const first = await succeeded(pay({ amount: 50, date: '2026-11-20' }));
  await succeeded(pay({ amount: 250, method: 'cesu' }));
  expect(await mother.read(november)).toMatchObject([{ status: 'draft', paid: true, balance: -100 }]);
  expect(await mother.read(`${base}/balances`)).toMatchObject([{ balance: 0, advance: 300, months: [] }]);
  expect((await succeeded(admin.patch(`${hers}/paid`, { paid: false }))).record.paid).toBe(true);

  expect(await refusalOf(pay({ amount: 300.01, refund: true }))).toEqual([409, 'refund_too_large']);
  expect(await refusalOf(pay({ amount: 1, date: '2026-12-16' }))).toEqual([400, 'future_payment']);
  for (const amount of [0, -5, 1.005]) expect(await refusalOf(pay({ amount }))).toEqual([400, 'invalid']);

  const refund = await succeeded(pay({ amount: 260, refund: true }));
  expect(await refusalOf(admin.delete(`${hers}/payments/${first.id}`))).toEqual([409, 'payment_refunded']);
  expect(await refusalOf(admin.delete(`${his}/payments/${first.id}`))).toEqual([404, 'not_found']);
  await succeeded(admin.delete(`${hers}/payments/${refund.id}`));
  await succeeded(admin.delete(`${hers}/payments/${first.id}`));
  expect(await admin.read(november)).toMatchObject([
    { balance: -50, payments: [{ amount: 250, method: 'cesu', date: '2026-12-15' }] },
  ]);
});

test('a discount goes on the draft, and one added later reaches the family by a credit note and a new invoice', async ({
  given,
  mailTo,
}) => {
  const { admin, mother, father, child, hers } = await family(given);
  const adjust = (amount, childId = child.id) =>
    admin.post(`${hers}/adjustments`, { childId, amount, reason: 'Fratrie' });
  expect(await refusalOf(adjust(-5, (await given.child()).id))).toEqual([400, 'not_their_child']);
  await succeeded(adjust(-20));
  await succeeded(admin.post(`${november}/close`));
  await mailTo(mother.email);
  await succeeded(admin.post(`${hers}/payments`, { amount: 100, method: 'cash' }));
  expect(await admin.read(`${hers}/correction`)).toEqual([]);

  const tooMuch = await succeeded(adjust(-500));
  expect(await refusalOf(admin.post(`${hers}/correction`))).toEqual([409, 'negative_total']);
  await succeeded(admin.delete(`${hers}/adjustments/${tooMuch.id}`));
  await succeeded(adjust(-30));
  expect(await admin.read(november)).toMatchObject([
    { total: 180, difference: -30, adjustmentsNow: [{}, {}] },
  ]);
  expect((await mother.read(november))[0]).not.toHaveProperty('adjustmentsNow');

  const twice = await Promise.all([admin.post(`${hers}/correction`), admin.post(`${hers}/correction`)]);
  expect(twice.map(({ status }) => status).toSorted()).toEqual([200, 409]);
  const [{ documents, ...statement }] = await mother.read(november);
  expect(statement).toMatchObject({ total: 150, balance: 50, invoiceNumber: 'F-2026-0002' });
  expect(documents.map(({ number, total }) => [number, total])).toEqual([
    ['F-2026-0001', 180],
    ['A-2026-0001', -180],
    ['F-2026-0002', 150],
  ]);

  expect(await pdfAt(mother, `${hers}/documents/F-2026-0001`)).toMatch(
    /Lefèvre-N'Diaye.*Total à payer 180,00 €/,
  );
  expect(await pdfAt(mother, `${hers}/documents/A-2026-0001`)).toMatch(
    /2 jours -100,00 € -200,00 €.*Total de l’avoir -180,00 €.*Annule la facture F-2026-0001/,
  );
  expect(await pdfAt(mother, `${base}/invoice/${statement.id}`)).toMatch(
    /Reste à payer : 50,00 €.*Remplace la facture F-2026-0001/,
  );
  expect((await father.get(`${base}/2026-11_${father.id}/documents/F-2026-0001`)).status).toBe(404);
  expect(attached(await mailTo(mother.email))).toEqual([
    ["facture-2026-11-Lefèvre-N'Diaye.pdf"],
    ["facture-2026-11-Lefèvre-N'Diaye.pdf", "avoir-2026-11-Lefèvre-N'Diaye.pdf"],
  ]);
});

test('new shares correct both guardians at once, and one who is left with nothing gets only a credit note', async ({
  given,
  mailTo,
}) => {
  const { admin, mother, father, hers, his, share } = await family(given);
  await succeeded(admin.post(`${november}/close`));
  await succeeded(admin.patch(`${hers}/paid`, { paid: true }));

  await share([0, 100]);
  expect(await admin.read(`${hers}/correction`)).toMatchObject([
    { cancels: { number: 'F-2026-0001' }, total: null, balance: -200 },
    { name: 'Linh Nguyễn', cancels: null, total: 200 },
  ]);
  await succeeded(admin.post(`${hers}/correction`));
  expect(await admin.read(november)).toMatchObject([
    { status: 'cancelled', total: 0, balance: -200, invoiceNumber: null },
    { status: 'issued', total: 200, invoiceNumber: 'F-2026-0002' },
  ]);
  expect(await refusalOf(mother.get(`${base}/invoice/2026-11_${mother.id}`))).toEqual([
    403,
    'invoice_cancelled',
  ]);
  expect((await mailTo(mother.email)).map(({ subject }) => subject)).toContain(
    'Votre facture de novembre 2026 est annulée · Les Lucioles',
  );
  expect(await admin.read(`${base}/balances`)).toMatchObject([{ balance: -200 }, { balance: 200 }]);

  await succeeded(admin.put(`/api/parent/${father.id}`, { address: '3 rue Neuve' }));
  await succeeded(admin.post(`${his}/correction`));
  const zip = await filesOfZip((await admin.get(`${november}/invoices`)).bytes);
  expect(Object.keys(zip).toSorted()).toEqual([
    "A-2026-0001-avoir-2026-11-Lefèvre-N'Diaye.pdf",
    'A-2026-0002-avoir-2026-11-Nguyễn.pdf',
    "F-2026-0001-facture-2026-11-Lefèvre-N'Diaye.pdf",
    'F-2026-0002-facture-2026-11-Nguyễn.pdf',
    'F-2026-0003-facture-2026-11-Nguyễn.pdf',
  ]);
  expect(await textOfPdf(zip['F-2026-0003-facture-2026-11-Nguyễn.pdf'])).toContain('Linh Nguyễn 3 rue Neuve');
});

test('a late family is reminded once a day, with its PDFs, and one that has paid is not', async ({
  given,
  clock,
  mailTo,
  server,
}) => {
  const { admin, mother, father, plan, hers, his } = await family(given, [50, 50]);
  await given.settings({ invoiceDueDays: 0, iban: 'DE89370400440532013000' });
  await plan('2026-10-05', '2026-10-09');
  await succeeded(admin.post(`${base}/2026/10/close`));
  expect((await admin.read(`${november}/review`)).unusual).toMatchObject([{ total: 100, previous: 250 }, {}]);
  await succeeded(admin.post(`${november}/close`));

  const remind = () => succeeded(admin.post(`${base}/reminders`, { parentIds: [mother.id, father.id] }));
  expect((await remind()).reminded).toEqual([]);
  clock.set('2026-12-16T10:00:00Z');
  await succeeded(admin.post(`${hers}/payments`, { amount: 40, method: 'card' }));
  // Enough for both months, though recorded on one.
  await succeeded(admin.post(`${his}/payments`, { amount: 350, method: 'transfer' }));
  expect(await remind()).toMatchObject({ reminded: [mother.name] });
  expect(await remind()).toMatchObject({ reminded: [], alreadyToday: [mother.name] });

  const [reminder, ...more] = (await mailTo(mother.email)).filter(({ subject }) =>
    subject.startsWith('Rappel'),
  );
  expect([more, reminder.attachments.length]).toEqual([[], 2]);
  expect(reminder.text).toMatch(/il reste 310,00.€.*DE89 3704 0044 0532 0130 00/s);
  expect(await mother.read(`${base}/balances`)).toMatchObject([
    { balance: 310, overdue: 310, remindedOn: '2026-12-16' },
  ]);
  expect((await admin.read(`${base}/trend`)).slice(-3)).toEqual([
    { month: '2026-10', billed: 500, collected: 250 },
    { month: '2026-11', billed: 200, collected: 140 },
    { month: '2026-12', billed: 0, collected: 0 },
  ]);
  expect((await server.statementsOf(() => admin.read(`${base}/trend`))).length).toBeLessThanOrEqual(6);
  expect((await server.statementsOf(() => admin.read(`${base}/balances`))).length).toBeLessThanOrEqual(10);
});

test('months close by themselves, late if need be, once each, and never those from before the centre or while it was off', async ({
  given,
  clock,
  server,
}) => {
  const { admin, nanny, plan } = await family(given);
  await plan('2026-12-01', '2027-04-30', [3]);
  await given.settings(identity);
  const months = ['2026/11', '2026/12', '2027/1', '2027/2', '2027/3', '2027/4'];
  let director;
  async function numbersOn(day) {
    clock.set(`${day}T10:00:00Z`);
    // Not the whole schedule, which would close every other test's months too.
    await inCenter(server.services, admin.centerId, closeDueMonths);
    director = await given.signIn(admin.email);
    const statements = await Promise.all(months.map((month) => director.read(`${base}/${month}`)));
    return statements
      .flat()
      .map(({ invoiceNumber }) => invoiceNumber?.at(-1) ?? '-')
      .join('');
  }

  expect(await numbersOn('2027-01-02')).toBe('------');
  expect(await numbersOn('2027-02-03')).toBe('-12---');
  expect((await director.read('/api/notifications')).items.map(({ title }) => title)).toContain(
    'Le mois de janvier 2027 est clôturé',
  );

  const late = await succeeded(
    director.post('/api/children', {
      name: 'Noé',
      sexe: 'masculin',
      birthDate: '2025-01-01',
      parentName: 'Sofia Zidane',
    }),
  );
  await succeeded(
    director.post('/api/assignments', { date: '2027-01-06', childId: late.id, nannyId: nanny.id }),
  );
  expect(await numbersOn('2027-02-04')).toBe('-12----');

  await succeeded(director.put('/api/centers/settings', { closingDay: null }));
  expect(await numbersOn('2027-05-10')).toBe('-12----');
  await succeeded(director.put('/api/centers/settings', { closingDay: 5 }));
  expect(await numbersOn('2027-05-11')).toBe('-12---3');
});

test('the CSV suits French Excel and keeps a formula as text, and only Pro invoices list each day', async ({
  given,
  server,
}) => {
  const { admin, mother, father, child, hers } = await family(given, [25, 75], ['=1+1 Roy', 'Linh Nguyễn']);
  await succeeded(
    admin.post(`${hers}/adjustments`, { childId: child.id, amount: -0.5, reason: 'Repas; "froid"' }),
  );
  const answer = await admin.get(`${november}/export`);
  expect(answer.headers.get('content-disposition')).toContain('"payment-history-2026-11.csv"');
  expect(answer.bytes.toString()).toMatch(/^\ufeffParent;Email;Phone;Child;Days;Rate;Subtotal;Total\r\n/);
  expect(csvOf(answer).slice(1)).toEqual([
    ['Linh Nguyễn', father.email, '', 'Zoé Lefèvre', '2', '100', '200', '150'],
    ["'=1+1 Roy", mother.email, '', 'Zoé Lefèvre', '2', '100', '200', '49,5'],
    ["'=1+1 Roy", mother.email, '', 'Zoé Lefèvre (Repas; "froid")', '', '', '-0,5', ''],
  ]);
  expect(csvOf(await father.get(`${november}/export?parentId=${mother.id}`))).toHaveLength(1);

  server.set({ SUBSCRIPTIONS: 'on' });
  const { issued } = await succeeded(admin.post(`${november}/close`));
  server.set({ SUBSCRIPTIONS: 'off' });
  expect(await pdfAt(admin, `${base}/invoice/${issued[0].recordId}`)).not.toContain('jour par jour');
});

test('through any changes of plan, rates, shares and adjustments, every screen and document agrees to the cent', async ({
  given,
}) => {
  const { admin, mother, child, nanny, hers, share } = await family(given, [50, 50]);
  await succeeded(admin.post(`${november}/close`));
  const changes = fc.record({
    rate: fc.integer({ min: 1, max: 9999 }),
    from: fc.integer({ min: 1, max: 28 }),
    split: fc.nat(100),
    extra: fc.integer({ min: 1, max: 999 }),
  });
  const extras = [];

  for (const [round, { rate, from, split, extra }] of fc
    .sample(changes, { seed: 6, numRuns: 4, unbiased: true })
    .entries()) {
    await given.plan(child, nanny, [`2026-11-${16 + round}`]);
    await given.settings({
      dailyRate: rate / 100,
      dailyRateFrom: `2026-11-${String(from).padStart(2, '0')}`,
    });
    await share([split, 100 - split]);
    extras.push(extra / 100);
    await succeeded(
      admin.post(`${hers}/adjustments`, { childId: child.id, amount: extra / 100, reason: 'Sortie' }),
    );
    await succeeded(admin.post(`${hers}/correction`));

    const statements = await admin.read(november);
    const whole = sumEuros([
      (await admin.read(`/api/children/${child.id}/billing?month=2026-11`)).amount,
      ...extras,
    ]);
    expect({
      history: sumEuros(statements.map(({ total }) => total)),
      lines: sumEuros(
        statements.flatMap((it) => [
          ...it.details.map(({ part }) => part),
          ...it.adjustments.map(({ amount }) => amount),
        ]),
      ),
      documents: sumEuros(statements.flatMap(({ documents }) => documents.map(({ total }) => total))),
      cards: sumEuros(Object.values(await admin.read('/api/parent/billing?month=2026-11'))),
      csv: sumEuros(
        csvOf(await admin.get(`${november}/export`))
          .slice(1)
          .map((row) => Number(row[7].replace(',', '.'))),
      ),
      chart: (await admin.read(`${base}/trend?until=2026-11`)).at(-1).billed,
      balances: sumEuros((await admin.read(`${base}/balances`)).map(({ balance }) => balance)),
    }).toEqual({
      history: whole,
      lines: whole,
      documents: whole,
      cards: whole,
      csv: whole,
      chart: whole,
      balances: whole,
    });
    const [{ id, total }] = await mother.read(november);
    expect(await pdfAt(mother, `${base}/invoice/${id}`)).toContain(
      `Total à payer ${formatIn('fr').money(total).replace(/\s/g, ' ')}`,
    );
  }
});
