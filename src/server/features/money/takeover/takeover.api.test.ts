import { trialBalance } from '#test/support/bank.ts';
import { toCents } from '#contract/money.ts';
import { textOfPdf } from '#test/support/pdf.ts';
import { succeeded } from '#test/support/client.ts';
import { runSchedule, test } from '#test/support/api.ts';
import { identity } from '#test/support/given.ts';
import { fieldsOf } from '#test/guards/bad-values.ts';
import { expect } from 'vitest';
import { attend, importRows, invoicesOf, psuFamily, thirtyChildren, travel } from '#test/support/takeover.ts';

const close = (admin, month) => admin.post(`/api/payment-history/${month.replace('-', '/')}/close`);
const settle = (admin, fields) => admin.put('/api/centers/settings', fields);
const balanceOf = async (admin, { id }) => (await admin.read(`/api/parent/${id}/account`)).balance;

test('a centre that takes over after November ends the year as one that was here since September', async ({
  given,
  clock,
}) => {
  const rows = thirtyChildren({ firstDay: '2026-09-01', lastDay: '2027-07-31' });
  const native = given;
  const newcomer = given.anotherCenter();
  const open = async (center) => {
    await center.settings({ ...identity, places: 24, billsBy: 'psu', closingDay: null });
    await succeeded(
      (await center.admin()).post('/api/closures', {
        firstDay: '2026-12-24',
        lastDay: '2026-12-31',
        label: 'Noël',
      }),
    );
    return center.admin();
  };
  async function live(admin, month) {
    for (const child of (await admin.read('/api/children')).slice(0, 12))
      await attend(admin, child, `${month}-17`, '08:10', '18:20');
  }
  async function pay(admin, date, paysNothing = () => false) {
    for (const { parentId, balance, name } of await admin.read('/api/payment-history/balances'))
      if (!paysNothing(name))
        await succeeded(
          admin.post(`/api/parent/${parentId}/payments`, { amount: balance, method: 'transfer', date }),
        );
  }

  clock.set('2026-12-01T10:00:00+01:00');
  const first = await open(native);
  await importRows(first, rows);
  for (const month of ['2026-09', '2026-10', '2026-11']) {
    await live(first, month);
    await succeeded(close(first, month));
    await pay(first, '2026-12-01', (name) => month === '2026-11' && name.startsWith('Hélène'));
  }

  // The first centre now plays the former tool.
  const { children } = await first.read('/api/allowances/declarations/2026?kind=actual');
  const { certificates } = await first.read('/api/certificates/2026');
  const balances = await first.read('/api/payment-history/balances');
  const sheet = thirtyChildren({ firstDay: '2026-09-01', lastDay: '2027-07-31' }).map((row) => {
    const isTheirs = ({ child }) => child.name === `${row['Prénom enfant']} ${row['Nom enfant']}`;
    const { billedHours, attendedHours, amount } = children.find(isTheirs);
    return {
      ...row,
      'Solde dû': balances.find(({ name }) => name === row.Parent)?.balance ?? 0,
      'Heures facturées': billedHours,
      'Heures réalisées': attendedHours,
      'Total facturé': amount,
      'Total payé': certificates.find(isTheirs).total,
    };
  });
  const second = await open(newcomer);
  await newcomer.settings({ billedElsewhereUntil: '2026-11', invoicePrefix: 'cr-', nextInvoiceNumber: 412 });
  await importRows(second, sheet);
  expect(await invoicesOf(second, '2026-11')).toEqual([]);

  const years = [];
  for (const admin of [first, second]) {
    await travel(clock, given, '2026-12-20T10:00:00+01:00', admin);
    await live(admin, '2026-12');
    await pay(admin, '2026-12-20');
    await travel(clock, given, '2027-01-03T10:00:00+01:00', admin);
    const { issued } = await succeeded(close(admin, '2026-12'));
    const declaration = await admin.read('/api/allowances/declarations/2026?kind=actual');
    years.push({
      number: issued[0].invoiceNumber,
      invoices: await invoicesOf(admin, '2026-12'),
      declared: fieldsOf(declaration, 'fr'),
      children: declaration.children.map(({ child, billedHours, attendedHours, amount }) => [
        child.name,
        Math.round(billedHours),
        attendedHours,
        amount,
      ]),
      certificates: (await admin.read('/api/certificates/2026')).certificates.map(({ child, total }) => [
        child.name,
        total,
      ]),
    });
  }
  expect(years[0].invoices).toHaveLength(29);
  expect(years[1]).toEqual({ ...years[0], number: 'CR-2027-0412' });
});

test('months billed elsewhere make no statement, closing, extra or to-do, and cannot pass an invoice', async ({
  given,
  server,
}) => {
  const { admin, parent, child } = await psuFamily(given);
  const extra = { childId: child.id, reason: 'Sortie', amount: 8 };
  const { id } = await succeeded(admin.post(`/api/payment-history/2026-10_${parent.id}/adjustments`, extra));
  expect((await settle(admin, { billedElsewhereUntil: '2026-10' })).body.code).toBe('passes_adjustment');
  await succeeded(admin.delete(`/api/payment-history/2026-10_${parent.id}/adjustments/${id}`));
  await succeeded(
    admin.post(`/api/payment-history/2026-10_${parent.id}/payments`, { amount: 50, method: 'cash' }),
  );

  await given.settings({ ...identity, billedElsewhereUntil: '2026-12' });
  await runSchedule(server, 'billing.close');
  expect(await parent.read('/api/payment-history/2026/10')).toEqual([]);
  expect((await admin.read('/api/todo')).items.map(({ kind }) => kind)).not.toContain('month_to_close');
  expect([
    (await close(admin, '2026-10')).body.code,
    (await admin.post(`/api/payment-history/2026-10_${parent.id}/adjustments`, extra)).body.code,
  ]).toEqual(['billed_elsewhere', 'billed_elsewhere']);
  expect(await admin.read(`/api/parent/${parent.id}/account`)).toMatchObject({ balance: -50, advance: 0 });

  await given.settings({ billedElsewhereUntil: '2026-10' });
  await succeeded(close(admin, '2026-11'));
  expect((await settle(admin, { billedElsewhereUntil: '2026-11' })).body.code).toBe('passes_invoice');
});

test('a settlement takes off the instalments billed elsewhere, or what really was', async ({ given }) => {
  const { admin, contract } = await psuFamily(given);
  await given.settings({ billedElsewhereUntil: '2026-10' });
  await succeeded(admin.post(`/api/contracts/${contract.id}/end`, { lastDay: '2026-11-13' }));
  const { instalment } = contract.billing.price;
  const settlement = async () => (await invoicesOf(admin, '2026-11'))[0].lines[0].lines[0].settlement;
  expect((await settlement()).billed).toBeCloseTo(2 * instalment);

  const enter = (month) =>
    admin.put(`/api/contracts/${contract.id}/billed-elsewhere`, { instalments: [{ month, amount: 100 }] });
  expect((await enter('2026-11')).body.code).toBe('no_such_instalment');
  await succeeded(enter('2026-10'));
  expect((await settlement()).billed).toBeCloseTo(instalment + 100);

  await given.settings({ billedElsewhereUntil: '2026-09' });
  expect((await settlement()).billed).toBeCloseTo(2 * instalment);
  expect((await succeeded(close(admin, '2026-11'))).heldBack).toMatchObject([{ reason: 'earlier_months' }]);
});

test('an opening debt is paid first, printed on the next invoice and in the journals, and is no revenue', async ({
  given,
}) => {
  const { admin, parent } = await psuFamily(given);
  await given.settings({ billedElsewhereUntil: '2026-10' });
  const opening = { amount: 120.5, date: '2026-10-31', deposit: 300 };
  await Promise.all(
    [1, 2].map(() => succeeded(admin.put(`/api/parent/${parent.id}/opening-balance`, opening))),
  );
  const [{ total }] = (await succeeded(close(admin, '2026-11'))).issued;
  expect(
    await textOfPdf((await parent.get(`/api/payment-history/invoice/2026-11_${parent.id}`)).bytes),
  ).toContain('120,50');
  expect(await trialBalance(admin)).toMatchObject({ 165: -300_00, 471: 179_50, 706: -toCents(total) });

  await succeeded(admin.post(`/api/parent/${parent.id}/payments`, { amount: 120.5, method: 'cheque' }));
  expect(await parent.read('/api/payment-history/balances')).toMatchObject([
    { balance: total, months: [{ month: '2026-11', balance: total }] },
  ]);
  expect(await textOfPdf((await parent.get(`/api/parent/${parent.id}/account/pdf`)).bytes)).not.toContain(
    '1900',
  );
  expect((await admin.read('/api/bookkeeping/2026')).invoiced).toBe(total);
});

test('an opening credit settles the next invoice or is refunded, and then cannot be taken away', async ({
  given,
}) => {
  const { admin, parent } = await psuFamily(given);
  const set = (amount) =>
    admin.put(`/api/parent/${parent.id}/opening-balance`, { amount, date: '2026-10-31' });
  await succeeded(set(-35));
  await succeeded(
    admin.post(`/api/parent/${parent.id}/payments`, { amount: 20, method: 'transfer', refund: true }),
  );
  expect([await balanceOf(admin, parent), (await set(0)).body.code]).toEqual([-15, 'credit_refunded']);
  const [{ total }] = (await succeeded(close(admin, '2026-11'))).issued;
  expect((await parent.read('/api/payment-history/2026/11'))[0].balance).toBeCloseTo(total - 15);
});

test('numbering goes on from the former tool until the year’s first invoice, then starts each year at 1', async ({
  given,
  clock,
}) => {
  const { admin } = await psuFamily(given);
  expect((await settle(admin, { invoicePrefix: 'A' })).status).toBe(400);
  await given.settings({ billedElsewhereUntil: '2026-10', nextInvoiceNumber: 412 });
  expect((await succeeded(close(admin, '2026-11'))).issued[0].invoiceNumber).toBe('F-2026-0412');
  expect(await given.settings({ nextInvoiceNumber: 413, invoicePrefix: 'F' })).toMatchObject({
    canSetNumbering: false,
  });
  for (const change of [{ nextInvoiceNumber: 500 }, { invoicePrefix: 'B' }])
    expect((await settle(admin, change)).body.code).toBe('numbering_begun');

  await travel(clock, given, '2027-01-03T10:00:00+01:00', admin);
  expect((await succeeded(close(admin, '2026-12'))).issued[0].invoiceNumber).toBe('F-2027-0001');
});
