import readExcelFile from 'read-excel-file/node';
import { expect, test } from '#test/support/api.ts';
import { succeeded } from '#test/support/client.ts';

test('the treasurer gets the year’s journal, the same in CSV and XLSX, and a name stays text', async ({
  given,
  clock,
}) => {
  const admin = await given.admin();
  const nanny = await given.nanny();
  const parent = await given.parent({ name: '=1+1 Nguyễn' });
  await given.settings({ dailyRate: 40.15, dailyRateFrom: '2026-01-01' });
  const child = await given.child({ parentId: parent.id, payCotisation: true });
  const [day] = await given.plan(child, nanny, ['2026-11-02', '2026-11-03']);
  const statement = `/api/payment-history/2026-11_${parent.id}`;
  await succeeded(admin.post('/api/payment-history/2026/11/close'));
  for (const paid of [true, false]) await succeeded(admin.patch(`${statement}/paid`, { paid }));
  await succeeded(admin.post(`${statement}/payments`, { amount: 80.3, method: 'cheque' }));

  clock.set('2026-12-31T23:30:00+01:00');
  await succeeded(admin.delete(`/api/assignments/${day.id}`));
  await succeeded(admin.post(`${statement}/correction`));
  await succeeded(admin.post(`${statement}/payments`, { amount: 30, method: 'transfer', refund: true }));
  clock.set('2027-01-01T00:30:00+01:00');
  await succeeded(admin.post(`${statement}/payments`, { amount: 10.15, method: 'cash', refund: true }));

  expect(await admin.read('/api/bookkeeping/2026')).toEqual({
    entries: 6,
    invoiced: 40.15,
    collected: 50.3,
    cotisations: 15,
  });
  expect(await admin.read('/api/bookkeeping/2027')).toEqual({
    entries: 1,
    invoiced: 0,
    collected: -10.15,
    cotisations: 0,
  });

  expect((await admin.get('/api/bookkeeping/2026/csv')).bytes.toString().split('\r\n')).toEqual([
    '\ufeffDate;Nature;Pièce;Mois facturé;Nom;Mode de règlement;Échéance;Facturé;Encaissé;Cotisations;Référence',
    "2026-12-15;Facture;F-2026-0001;Novembre 2026;'=1+1 Nguyễn;;2027-01-14;80,3;;;",
    "2026-12-15;Règlement;F-2026-0002;Novembre 2026;'=1+1 Nguyễn;Chèque;;;80,3;;",
    '2026-12-15;Cotisation;;;Zoé Lefèvre;;;;;15;',
    "2026-12-31;Avoir;A-2026-0001;Novembre 2026;'=1+1 Nguyễn;;;-80,3;;;",
    "2026-12-31;Facture;F-2026-0002;Novembre 2026;'=1+1 Nguyễn;;2027-01-30;40,15;;;",
    "2026-12-31;Remboursement;F-2026-0002;Novembre 2026;'=1+1 Nguyễn;Virement;;;-30;;",
    '',
  ]);

  const { bytes } = await admin.get('/api/bookkeeping/2026/xlsx', { 'accept-language': 'en' });
  const [journal, months] = await readExcelFile(bytes);
  expect([journal.sheet, journal.data.length]).toEqual(['Journal', 7]);
  expect(journal.data[4]).toEqual([
    new Date('2026-12-31'),
    'Credit note',
    'A-2026-0001',
    'November 2026',
    '=1+1 Nguyễn',
    null,
    null,
    -80.3,
    null,
    null,
    null,
  ]);
  expect(months.data.slice(-3)).toEqual([
    ['November 2026', 0, 0, 0],
    ['December 2026', 40.15, 50.3, 15],
    ['Total', 40.15, 50.3, 15],
  ]);
  expect((await admin.get('/api/bookkeeping/20026/csv')).body.fields).toHaveProperty('year');
});
