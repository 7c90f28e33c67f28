import { expect, runSchedule, test } from '#test/support/api.ts';
import { creditor, giveMandate, ibans, owingFamilies, trialBalance } from '#test/support/bank.ts';
import { succeeded } from '#test/support/client.ts';
import { todoOf } from '#test/support/office.ts';
import { textOfPdf } from '#test/support/pdf.ts';

/** Today is Tuesday 15 December, so the invoices announce the 29th. */
async function mandated(given) {
  const story = await owingFamilies(
    given,
    ['Hélène Cœurdevey', '2026-11-02', '2026-11-03'],
    ['Linh Nguyễn', '2026-11-02'],
    ['Sean O’Neil', '2026-11-04'],
  );
  const { admin, payers, close } = story;
  for (const [rank, payer] of payers.slice(0, 2).entries())
    await giveMandate(admin, payer, { iban: ibans[rank] });
  await close();
  const prepare = (collectOn = '2026-12-29', more) =>
    admin.post('/api/direct-debits', { collectOn, ...more });
  const skips = async (day = '2026-12-29') =>
    (await admin.read(`/api/direct-debits/preview?collectOn=${day}`)).lines.map(({ skipped }) => skipped);
  return { ...story, prepare, skips };
}

test('a run takes what is owed after credit, once, and is paid on its day', async ({
  given,
  clock,
  server,
  mailTo,
}) => {
  const {
    admin,
    payers: [helene, linh],
    prepare,
    skips,
    balanceOf,
  } = await mandated(given);
  const invoice = await textOfPdf(
    (await admin.get(`/api/payment-history/invoice/2026-11_${helene.id}`)).bytes,
  );
  expect(invoice).toMatch(/100,00\s€ seront prélevés le 29 décembre 2026/);
  await succeeded(admin.post(`/api/parent/${helene.id}/payments`, { amount: 30, method: 'cash' }));
  expect([await skips(), (await todoOf(admin)).debits_to_prepare]).toEqual([[null, null, 'no_mandate'], 2]);

  const answers = await Promise.all([prepare(), prepare()]);
  expect(answers.map(({ status }) => status).toSorted()).toEqual([201, 409]);
  const { id, count, total } = answers.find(({ status }) => status === 201).body;
  expect([count, total, await skips()]).toEqual([2, 120, ['in_a_run', 'in_a_run', 'no_mandate']]);
  const xml = (await admin.get(`/api/direct-debits/${id}/xml`)).bytes.toString();
  for (const text of [
    '<CtrlSum>120.00<',
    '<Nm>Helene Coeurdevey<',
    '<Nm>Linh Nguyen<',
    '<ReqdColltnDt>2026-12-29<',
    ibans[0],
    creditor.ics,
  ])
    expect(xml).toContain(text);

  await succeeded(admin.post(`/api/direct-debits/${id}/sent`));
  expect([(await admin.delete(`/api/direct-debits/${id}`)).body.code, await balanceOf(linh)]).toEqual([
    'run_sent',
    50,
  ]);
  clock.set('2026-12-29T00:05:00+01:00');
  for (let run = 0; run < 2; run++) await runSchedule(server, 'debits.collect');
  expect([await balanceOf(helene), await balanceOf(linh)]).toEqual([0, 0]);

  const notices = async ({ email }) =>
    (await mailTo(email)).filter(({ subject }) => subject.startsWith('Avis de prélèvement')).length;
  expect([await notices(helene), await notices(linh)]).toEqual([1, 0]);
  expect(
    JSON.stringify([
      await mailTo(helene.email),
      await admin.read('/api/mandates'),
      await admin.read('/api/direct-debits'),
    ]),
  ).not.toContain(ibans[0]);
});

test('a run respects the notice and the bank’s days', async ({ given }) => {
  const { admin, payers, prepare, skips } = await mandated(given);
  const refused = await Promise.all(
    ['2026-12-15', '2026-12-25', '2027-01-02', '2026-12-28'].map((day) => prepare(day)),
  );
  expect(refused.map(({ body }) => body.earliestOn ?? body.code)).toEqual([
    '2026-12-16',
    '2026-12-28',
    '2027-01-04',
    'nothing_to_debit',
  ]);
  await giveMandate(admin, payers[2]);
  await given.settings({ debitNoticeDays: 20 });
  expect(await skips()).toEqual([null, null, 'too_soon']);
  expect(await admin.read('/api/direct-debits/preview')).toMatchObject({
    collectOn: '2027-01-04',
    total: 200,
  });
  expect((await prepare('2027-01-04', { total: 150 })).body.code).toBe('preview_changed');
});

async function corrected({ admin, payers: [{ id, child }] }, amount) {
  const statement = `/api/payment-history/2026-11_${id}`;
  await succeeded(admin.post(`${statement}/adjustments`, { childId: child.id, reason: 'Erreur', amount }));
  await succeeded(admin.post(`${statement}/correction`));
  return textOfPdf((await admin.get(`/api/payment-history/invoice/2026-11_${id}`)).bytes);
}

test('what a corrected invoice adds to a sent run waits for the whole notice', async ({
  given,
  clock,
  server,
}) => {
  const story = await mandated(given);
  await succeeded(story.admin.post(`/api/direct-debits/${(await succeeded(story.prepare())).id}/sent`));
  expect(await corrected(story, 60)).toMatch(/100,00\s€ seront prélevés[^]*avis\sséparé[^]*IBAN/);
  clock.set('2026-12-29T09:00:00+01:00');
  await runSchedule(server, 'debits.collect');
  expect(await story.admin.read('/api/direct-debits/preview')).toMatchObject({
    collectOn: '2027-01-12',
    total: 60,
  });
});

test('an invoice that is lowered under a run that has not gone announces its own amount', async ({
  given,
}) => {
  const story = await mandated(given);
  await succeeded(story.prepare());
  expect(await corrected(story, -60)).toMatch(/\b40,00\s€ seront prélevés/);
});

test('nobody is debited before the announced day, or unawares after a cancellation', async ({ given }) => {
  const { admin, prepare } = await mandated(given);
  await given.settings({ debitNoticeDays: 2 });
  await succeeded(admin.delete(`/api/direct-debits/${(await succeeded(prepare('2027-01-05'))).id}`));
  expect(await admin.read('/api/direct-debits/preview')).toMatchObject({
    collectOn: '2026-12-29',
    lines: [{ notice: 'by_mail' }, { notice: 'by_mail' }, { skipped: 'no_mandate' }],
  });
});

test('no file is given once a family has paid, and a cancelled run frees its invoices', async ({ given }) => {
  const { admin, payers, prepare } = await mandated(given);
  const { id } = await succeeded(prepare());
  await succeeded(admin.post(`/api/parent/${payers[1].id}/payments`, { amount: 50, method: 'cheque' }));
  expect((await admin.get(`/api/direct-debits/${id}/xml`)).body.code).toBe('run_outdated');
  await succeeded(admin.delete(`/api/direct-debits/${id}`));
  expect(await succeeded(prepare())).toMatchObject({ count: 1, total: 100 });
});

test.for([
  ['AM04', null],
  ['AC04', 'no_mandate'],
  ['MD06', 'objected'],
])(
  'a return for %s reopens the debt, tells the family and leaves the certificate',
  async ([reason, next], { given, clock, mailTo }) => {
    const {
      admin,
      payers: [helene],
      prepare,
      skips,
      balanceOf,
    } = await mandated(given);
    const { id, debits } = await succeeded(prepare());
    clock.set('2026-12-30T10:00:00+01:00');
    await succeeded(admin.post(`/api/direct-debits/${id}/sent`));
    const certified = async () =>
      (await admin.read('/api/certificates/2026')).certificates.map(({ total }) => total);
    expect(await certified()).toEqual([100, 50]);
    const { entries } = await admin.read(`/api/parent/${helene.id}/account`);
    expect(
      (await admin.delete(`/api/parent/${helene.id}/payments/${entries.at(-1).payment.id}`)).body.code,
    ).toBe('debit_not_voided');

    const record = () => admin.post(`/api/debits/${debits[0].id}/return`, { reason });
    expect([(await record()).status, (await record()).status]).toEqual([204, 409]);
    expect([await balanceOf(helene), await certified(), (await skips('2027-01-13'))[0]]).toEqual([
      100,
      [50],
      next,
    ]);
    expect((await mailTo(helene.email)).at(-1).subject).toMatch(/^Prélèvement rejeté/);
    expect([(await trialBalance(admin, '2026-12-29'))[512], (await trialBalance(admin))[512]]).toEqual([
      150_00, 50_00,
    ]);
  },
);

test('a debit that comes back in January stays in the export of the year in which it was paid', async ({
  given,
  clock,
}) => {
  const { admin, prepare } = await mandated(given);
  const { id, debits } = await succeeded(prepare());
  clock.set('2026-12-30T10:00:00+01:00');
  await succeeded(admin.post(`/api/direct-debits/${id}/sent`));
  const exported = async (year) => (await admin.get(`/api/bookkeeping/${year}/csv`)).bytes.toString();
  const before = await exported(2026);
  clock.set('2027-01-05T10:00:00+01:00');
  await succeeded(admin.post(`/api/debits/${debits[0].id}/return`, { reason: 'AM04' }));
  expect(await exported(2026)).toBe(before);
  expect(await exported(2027)).toMatch(/2027-01-05;Prélèvement rejeté;.*;-100;/);
});

test('reminders go by themselves once turned on, a fortnight apart, and never for an invoice under a debit', async ({
  given,
  clock,
  server,
  mailTo,
}) => {
  await given.settings({ invoiceDueDays: 0 });
  const { admin, payers, prepare } = await mandated(given);
  await succeeded(prepare('2027-01-29'));
  async function countsOn(day) {
    clock.set(`${day}T10:00:00+01:00`);
    await admin.read('/api/user/me');
    await runSchedule(server, 'billing.remind');
    return Promise.all(
      [payers[0], payers[2]].map(
        async ({ email }) =>
          (await mailTo(email)).filter(({ subject }) => subject.startsWith('Rappel de paiement')).length,
      ),
    );
  }
  expect(await countsOn('2026-12-19')).toEqual([0, 0]);
  await given.settings({ reminderDays: 5 });
  const counts = [];
  for (const day of ['2026-12-19', '2026-12-20', '2027-01-02', '2027-01-03'])
    counts.push(await countsOn(day));
  expect(counts).toEqual([
    [0, 0],
    [0, 1],
    [0, 1],
    [0, 2],
  ]);
  const statements = await admin.read('/api/payment-history/2026/11');
  const awaitsDebit = ({ id }) => statements.find(({ parent }) => parent.id === id).awaitsDebit;
  expect(payers.map(awaitsDebit)).toEqual([true, true, undefined]);
});

test('a guardian signs a mandate, alone sees its IBAN, changes and revokes it', async ({ given }) => {
  const admin = await given.admin();
  const mother = await given.parent();
  const sign = (iban, name = mother.name) => mother.post('/api/mandates/own', { iban, name });
  expect((await sign(ibans[0])).body.code).toBe('not_a_creditor');
  await given.settings(creditor);
  expect([
    (await sign(ibans[0], 'Someone Else')).status,
    (await sign('FR1420041010050500013M02607')).status,
    (await sign('CH9300762011623852957')).body.code,
  ]).toEqual([400, 400, 'bic_needed']);
  expect(await mother.read('/api/mandates')).toEqual([]);

  await succeeded(sign(ibans[0]));
  const { id, rum, documentId } = await succeeded(sign(ibans[1]));
  const seen = async (who) => (await who.read('/api/mandates')).map(({ iban, state }) => `${iban} ${state}`);
  expect([await seen(mother), await seen(admin)]).toEqual([
    [`${ibans[1]} active`, `${ibans[0]} revoked`],
    ['DE89 •••• 3000 active', 'FR14 •••• 2606 revoked'],
  ]);
  const sealed = await textOfPdf((await admin.get(`/api/signed-documents/${documentId}/sealed`)).bytes);
  expect([sealed.includes(rum), sealed.replaceAll(/\s/g, '').includes(ibans[1])]).toEqual([true, false]);
  await succeeded(mother.delete(`/api/mandates/${id}`));
  expect((await mother.read('/api/mandates'))[0].state).toBe('revoked');
});

test('an existing mandate keeps its reference, and lapses 36 months after its last debit', async ({
  given,
}) => {
  const admin = await given.admin();
  const mother = await given.parent();
  const other = await given.parent({ name: 'Sofia Benali' });
  const old = { rum: 'CRECHE-0042', signedOn: '2023-12-14' };
  expect((await giveMandate(admin, mother, old)).state).toBe('lapsed');
  expect(await giveMandate(admin, mother, { ...old, lastUsedOn: '2026-11-05' })).toMatchObject({
    rum: old.rum,
    state: 'active',
  });
  const enter = async (more) =>
    (await admin.post('/api/mandates', { parentId: other.id, iban: ibans[1], ...old, ...more })).body.code;
  expect([
    await enter(),
    await enter({ rum: 'é//' }),
    await enter({ rum: null, signedOn: '2027-01-01' }),
  ]).toEqual(['rum_taken', 'bad_rum', 'in_the_future']);
  expect((await admin.put('/api/centers/settings', { ics: 'FR73ZZZ123456' })).status).toBe(400);
});
