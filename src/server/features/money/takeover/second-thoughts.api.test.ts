import { expect } from 'vitest';
import { test } from '#test/support/api.ts';
import { succeeded } from '#test/support/client.ts';
import { identity } from '#test/support/given.ts';
import { rosterForm } from '#test/support/roster.ts';
import { csvOfRows, importRows, invoicesOf, psuFamily, travel } from '#test/support/takeover.ts';

const lea = { Enfant: 'Léa Roux', 'Né(e) le': '14/03/2025', Parent: 'Hélène Roux' };
const income = { 'Revenus annuels': 36_000, 'Enfants à charge': 2 };
const contract = { 'Début contrat': '01/09/2026', 'Fin contrat': '31/07/2027', Lundi: '9h-17h' };
const totals = {
  'Heures facturées': 104,
  'Heures réalisées': 100,
  'Total facturé': 161.2,
  'Total payé': 161.2,
};
const row = (fields) => ({ ...lea, ...income, ...contract, ...fields });

async function switched(given, billedElsewhereUntil = '2026-11') {
  await given.settings({ ...identity, places: 20, billsBy: 'psu', closingDay: null, billedElsewhereUntil });
  return given.admin();
}
async function remarks(admin, rows, query = '') {
  const { problems, warnings } = await succeeded(
    admin.post(`/api/import/preview${query}`, rosterForm(csvOfRows(rows))),
  );
  return [...problems, ...warnings].map(({ code }) => code);
}
const declared = (admin) => admin.read('/api/allowances/declarations/2026?kind=actual');
const caveats = async (admin) => (await declared(admin)).caveats.map(({ code }) => code);
const certified = async (admin) =>
  (await admin.read('/api/certificates/2026')).certificates.map(({ child, total }) => [child.name, total]);

test('a settlement cannot fall in a month billed elsewhere, but terms can be corrected from their start', async ({
  given,
}) => {
  const {
    admin,
    contract: { id },
  } = await psuFamily(given, { instalments: 11 });
  await given.settings({ ...identity, billedElsewhereUntil: '2026-11' });
  const amend = (firstDay) =>
    admin.post(`/api/contracts/${id}/amendments`, {
      firstDay,
      weeks: [[{ weekday: 1, start: '09:00', end: '17:00' }]],
    });

  expect((await admin.post(`/api/contracts/${id}/end`, { lastDay: '2026-11-30' })).body.code).toBe(
    'settled_elsewhere',
  );
  expect((await amend('2026-11-16')).body.code).toBe('settled_elsewhere');
  await succeeded(amend('2026-09-01'));
});

test('the import names totals of another year, a family’s total on each child, and a debt given twice', async ({
  given,
}) => {
  const admin = await switched(given);
  const sibling = { Enfant: 'Tim Roux', 'Né(e) le': '01/01/2024' };

  expect(await remarks(admin, [row({ 'Total payé 2025': 2000 })])).toContain('other_year');
  expect(await remarks(admin, [row({ 'Total payé 2026': 2000 })])).not.toContain('other_year');
  expect(await remarks(admin, [row({ 'Total facturé': 2000 })])).toContain('no_paid_total');
  expect(await remarks(admin, [row(totals), row({ ...sibling, ...totals })])).toContain('same_totals');

  const owing = (first, second) => [
    {
      Enfant: lea.Enfant,
      'Né(e) le': lea['Né(e) le'],
      'Parent 1': first,
      'Parent 2': second,
      'Solde dû': 120,
    },
  ];
  await importRows(admin, owing('Hélène Roux', 'Paul Roux'));
  expect(await remarks(admin, owing('Paul Roux', 'Hélène Roux'), '?complete=true')).toContain('family_twice');
});

test('totals at another tariff are set apart from the PSU', async ({ given }) => {
  const admin = await switched(given);
  await importRows(admin, [
    { ...lea, ...totals, Tarif: 'Journée' },
    { ...lea, Enfant: 'Max Roy', Parent: 'Ana Roy', ...totals, Tarif: 'PSU' },
  ]);

  const { children, apart } = await declared(admin);
  expect([children, apart].map((list) => list.map(({ child }) => child.name))).toEqual([
    ['Max Roy'],
    ['Léa Roux'],
  ]);
});

test('totals that are partial or cover other months are to be checked, and no month counts twice', async ({
  given,
}) => {
  const admin = await switched(given, '2026-10');
  await importRows(admin, [row({ 'Total payé': 100 })]);
  expect(await caveats(admin)).toContain('missing_totals');
  await importRows(admin, [row(totals)], '?complete=true');
  expect(await caveats(admin)).not.toContain('missing_totals');

  await given.settings({ billedElsewhereUntil: '2026-11' });
  await importRows(admin, [row({ 'Total payé': 200 })], '?complete=true');
  expect(await caveats(admin)).toContain('missing_totals');

  await given.settings({ billedElsewhereUntil: '2026-09' });
  const { months } = await declared(admin);
  expect(months.find(({ month }) => month === '2026-09').amount).toBe(0);
  await given.settings({ billedElsewhereUntil: null });
  expect(await certified(admin)).toEqual([]);
});

test('an opening debt is not certified for a sibling who had not begun', async ({ given }) => {
  const admin = await switched(given);
  const later = { Enfant: 'Tim Roux', 'Né(e) le': '01/10/2026', 'Début contrat': '01/02/2027' };
  const owing = { 'Solde dû': 100, 'Total payé': 0 };
  await importRows(admin, [row(owing), row({ ...owing, ...later })]);
  const [{ parentId }] = await admin.read('/api/payment-history/balances');

  await succeeded(admin.post(`/api/parent/${parentId}/payments`, { amount: 100, method: 'cash' }));

  expect(await certified(admin)).toEqual([['Léa Roux', 100]]);
});

test('an income that a later file brings prices the contract from its start', async ({ given, clock }) => {
  const admin = await switched(given);
  await importRows(admin, [{ ...lea, ...contract, Tarif: 'PSU' }]);
  await travel(clock, given, '2027-01-03T10:00:00+01:00', admin);

  await importRows(admin, [{ ...lea, ...income }], '?complete=true');

  expect((await invoicesOf(admin, '2026-12'))[0].lines[0].hourlyRate).toBe(1.55);
  expect((await admin.read('/api/income-reviews/2027'))[0].after).toBeNull();
});
