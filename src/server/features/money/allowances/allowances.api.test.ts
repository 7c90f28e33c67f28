import readExcelFile from 'read-excel-file/node';
import { expect, test } from '#test/support/api.ts';
import { record } from '#test/support/attendance.ts';
import { succeeded } from '#test/support/client.ts';
import { weekOf } from '#test/support/given.ts';
import { textOfPdf } from '#test/support/pdf.ts';

/** Five Mondays. */
const november = { firstDay: '2026-11-01', lastDay: '2026-11-30', weeks: [weekOf([1], '08:30', '17:30')] };
const close = (admin) => succeeded(admin.post('/api/payment-history/2026/11/close'));

async function attend(admin, child, day, from, to) {
  await record(admin, child, 'arrival', `${day}T${from}:00+01:00`);
  if (to) await record(admin, child, 'departure', `${day}T${to}:00+01:00`);
}

/** Zoé's 45 hours are shared, Noé has 10 dear ones, and Ilyès has 45 at the PSU price. */
async function center(given) {
  const admin = await given.admin();
  const anais = await given.parent();
  const moussa = await given.parent({ name: 'Moussa Traoré' });
  const guardians = [anais, moussa].map(({ id }) => ({ parentId: id, share: 50 }));
  const zoe = await given.child({ guardians, birthDate: '2025-05-10' });
  const noe = await given.child({ name: '=Noé', parentId: anais.id });
  const ilyes = await given.child({ name: 'Ilyès', parentId: moussa.id });
  await succeeded(
    admin.put(`/api/households/${moussa.id}/2026-01-01`, { monthlyResources: 3000, children: 2 }),
  );
  await given.contract(zoe, { ...november, hourlyRate: 9.99 });
  await given.contract(noe, { ...november, hourlyRate: 10.5, weeks: [weekOf([1], '09:00', '11:00')] });
  await given.contract(ilyes, { ...november, tariff: 'psu', parentId: moussa.id });
  return { admin, anais, moussa, zoe, noe, ilyes };
}

test('each payer gets an attestation that says what their invoice says, with its warnings', async ({
  given,
}) => {
  const { admin, anais, moussa, zoe, noe, ilyes } = await center(given);
  await given.settings({ siret: '12345678900012', phone: '04 65 71 00 12' });
  const statement = `/api/payment-history/2026-11_${anais.id}`;
  await succeeded(admin.post(`${statement}/adjustments`, { childId: zoe.id, amount: 12.4, reason: 'Repas' }));
  const listFor = async (person, query = 'year=2026') =>
    (await person.read(`/api/allowances/cmg?${query}`)).map(({ child, parent, hours, cost, warnings }) => [
      child.name,
      parent.name,
      hours,
      cost,
      warnings,
    ]);
  const pdfOf = (person, payer, child) => person.get(`/api/allowances/cmg/2026-11/${payer.id}/${child.id}`);

  expect(await listFor(admin)).toEqual([]);
  expect((await admin.get('/api/allowances/cmg/2026-11/zip')).body.code).toBe('no_attestations');
  await close(admin);
  expect(await listFor(admin)).toEqual([
    [noe.name, anais.name, 10, 105, ['price_too_high', 'too_few_hours']],
    [zoe.name, anais.name, 45, 237.18, []],
    [zoe.name, moussa.name, 45, 224.77, []],
  ]);
  expect(await listFor(admin, 'year=2026&month=10')).toEqual([]);
  expect(await listFor(moussa)).toEqual([[zoe.name, moussa.name, 45, 224.77, []]]);
  expect((await pdfOf(moussa, anais, zoe)).status).toBe(404);
  expect((await pdfOf(moussa, moussa, ilyes)).status).toBe(404);
  expect((await admin.get('/api/allowances/cmg/2026-11/zip')).bytes.toString().match(/%PDF-/g)).toHaveLength(
    3,
  );

  const text = await textOfPdf((await pdfOf(anais, anais, zoe)).bytes);
  for (const expected of [
    'SIRET 123 456 789 00012',
    '04 65 71 00 12',
    `${zoe.name} (18 mois, date de naissance : 10 mai 2025) en novembre 2026`,
    'Coût du mois 237,18 €',
    'Accueil 45 h 9,99 € 449,55 €',
    'Dont 50 % à la charge du destinataire',
    'Repas 12,40 €',
  ])
    expect(text).toContain(expected);
  expect(text).not.toMatch(/Attention|Moussa/);
  expect(await textOfPdf((await pdfOf(anais, anais, noe)).bytes)).toMatch(
    /dépasse 10,00 €.*moins de 16 heures/,
  );

  // An hour that is recorded late shows only once the invoice is corrected.
  await attend(admin, noe, '2026-11-02', '09:00', '12:00');
  expect((await listFor(anais))[0].slice(2, 4)).toEqual([10, 105]);
  await succeeded(admin.post(`${statement}/correction`, {}));
  expect((await listFor(anais)).map((row) => row.slice(2, 4))).toEqual([
    [11, 115.5],
    [45, 237.18],
  ]);

  await succeeded(admin.delete(`/api/children/${noe.id}`));
  await succeeded(admin.post(`/api/erasures/${noe.id}`));
  expect((await listFor(anais)).map(([name]) => name)).toEqual([zoe.name]);
});

test('the yearly report agrees with the invoices to the cent, and its workbook with it', async ({
  given,
}) => {
  const { admin, anais, zoe, noe, ilyes } = await center(given);
  const lou = await given.child({ name: 'Lou', parentId: anais.id });
  await given.plan(lou, await given.nanny(), ['2026-11-03', '2026-12-01']);
  await attend(admin, zoe, '2026-11-02', '08:20', '17:10');
  await attend(admin, lou, '2026-11-03', '09:00', '19:30');
  await attend(admin, lou, '2026-12-01', '09:00');
  expect(await admin.read('/api/allowances/report/2026')).toMatchObject({
    total: { occupancy: null },
    draftMonths: ['2026-11', '2026-12'],
    missingDepartures: 1,
  });

  await given.settings({ places: 2 });
  await close(admin);
  await attend(admin, ilyes, '2026-11-02', '08:30', '18:30');
  const report = await admin.read('/api/allowances/report/2026');
  expect(report.children.map(({ child, total }) => [child.name, ...Object.values(total)])).toEqual([
    [noe.name, 10, 0, 0, 105, 0],
    [ilyes.name, 45, 10, 0, 69.75, 5],
    [lou.name, 0, 10.5, 2, 4, 5.3],
    [zoe.name, 45.5, 9.5, 0, 454.55, 4.8],
  ]);
  const { invoiced } = await admin.read('/api/bookkeeping/2026');
  expect(report).toMatchObject({
    months: [
      {
        month: '2026-11',
        billedHours: 100.5,
        attendedHours: 30,
        amount: invoiced,
        openDays: 20,
        occupancy: 7.5,
      },
      { month: '2026-12', billedDays: 1, amount: 2, openDays: 11, occupancy: null },
    ],
    draftMonths: ['2026-12'],
  });
  expect((await admin.read('/api/allowances/report/2027')).months).toEqual([]);
  expect((await admin.get('/api/allowances/report/2026?openingHours=0')).body.fields).toHaveProperty(
    'openingHours',
  );

  const { bytes } = await admin.get('/api/allowances/report/2026/xlsx?openingHours=7.5', {
    'accept-language': 'en',
  });
  const [months, children, detail] = await readExcelFile(bytes);
  expect(months.data[1]).toEqual(['November 2026', 100.5, 30, 1, invoiced, 10, 20, 7.5, 2, 'Issued']);
  expect(children.data.at(-1)).toEqual(['Total', 100.5, 30, 2, report.total.amount, null]);
  expect(detail.data[1]).toEqual(['=Noé', 'November 2026', 10, 0, 0, 105, 0]);
});
