import { expect, test } from '#test/support/api.ts';
import { succeeded } from '#test/support/client.ts';
import { workdaysOf } from '#test/support/given.ts';
import { textOfPdf } from '#test/support/pdf.ts';

const base = '/api/payment-history';
const codeOf = async (call) => (await call).body.code;

/** September is 560 € and October 570 €. Neither is closed. */
async function family(given) {
  const admin = await given.admin();
  const mother = await given.parent();
  const nanny = await given.nanny();
  await given.settings({ dailyRate: 280, dailyRateFrom: '2026-09-01', invoiceDueDays: 0 });
  await given.settings({ dailyRate: 285, dailyRateFrom: '2026-10-01' });
  const child = await given.child({ parentId: mother.id });
  await given.plan(
    child,
    nanny,
    ['2026-09', '2026-10'].flatMap((month) => workdaysOf(month).slice(0, 2)),
  );
  const account = `/api/parent/${mother.id}`;
  return {
    admin,
    mother,
    child,
    account,
    of: (month) => `${base}/2026-${month}_${mother.id}`,
    close: (month) => succeeded(admin.post(`${base}/2026/${month}/close`)),
    pay: (amount, more) => admin.post(`${account}/payments`, { amount, method: 'cheque', ...more }),
    balances: () =>
      Promise.all([9, 10].map(async (month) => (await mother.read(`${base}/2026/${month}`))[0].balance)),
  };
}

test('one month’s overpayment settles the next, in every view, and the switch records nothing more', async ({
  given,
  clock,
  mailTo,
}) => {
  const { admin, mother, account, of, close, balances } = await family(given);
  await close(9);
  await succeeded(
    admin.post(`${of('09')}/payments`, { amount: 700, method: 'cheque', reference: '4100207' }),
  );
  await succeeded(admin.post(`${of('09')}/payments`, { amount: 40, method: 'transfer', refund: true }));
  await close(10);
  expect(await textOfPdf((await mother.get(`${base}/invoice/2026-10_${mother.id}`)).bytes)).toContain(
    'Total de la facture 570,00 € Solde antérieur -100,00 € Total à payer 470,00 €',
  );
  expect((await mailTo(mother.email)).find(({ subject }) => subject.includes('octobre')).text).toMatch(
    /Total à payer\D+470,00/,
  );
  await succeeded(admin.post(`${of('10')}/payments`, { amount: 470, method: 'direct_debit' }));

  clock.set('2026-12-20T10:00:00Z');
  expect(await balances()).toEqual([0, 0]);
  expect((await succeeded(admin.patch(`${of('10')}/paid`, { paid: true }))).record).toMatchObject({
    payments: [{ amount: 470 }],
    carried: [{ amount: 100, month: '2026-09', payment: { reference: '4100207' } }],
  });
  expect(await admin.read(`${base}/balances`)).toEqual([]);
  expect((await succeeded(admin.post(`${base}/reminders`, { parentIds: [mother.id] }))).reminded).toEqual([]);
  expect((await mother.read('/api/certificates/2026')).certificates).toMatchObject([{ total: 1130 }]);

  const { entries, balance } = await mother.read(`${account}/account`);
  expect([balance, entries.map(({ amount }) => amount), entries.at(-1).running]).toEqual([
    0,
    [560, 570, -700, -470, 40],
    0,
  ]);
  expect(await textOfPdf((await mother.get(`${account}/account/pdf`)).bytes)).toMatch(
    /Relevé de compte.*Solde à régler 0,00 €.*Chèque 4100207 · septembre 2026 \(600,00 €\), octobre 2026 \(100,00 €\)/,
  );
});

test('a payment goes to the months that it names, then to the oldest due, and can be reallocated', async ({
  given,
}) => {
  const { admin, account, close, pay, balances } = await family(given);
  for (const month of [9, 10]) await close(month);
  const { id } = await succeeded(pay(600));
  expect(await balances()).toEqual([0, 530]);
  await succeeded(admin.patch(`${account}/payments/${id}`, { months: ['2026-10'] }));
  expect(await balances()).toEqual([530, 0]);
  await succeeded(admin.delete(`${account}/payments/${id}`));
  await succeeded(pay(1200, { months: ['2026-10', '2026-09'] }));
  expect(await admin.read(`${base}/balances`)).toMatchObject([{ balance: -70, refundable: 70, overdue: 0 }]);

  expect(await codeOf(pay(70.01, { refund: true }))).toBe('refund_too_large');
  await succeeded(pay(70, { refund: true }));
  expect(await balances()).toEqual([0, 0]);
  expect(await codeOf(pay(1, { date: '2016-12-14' }))).toBe('payment_too_old');
  expect(await codeOf(pay(1, { months: ['2025-01'] }))).toBe('not_found');
});

test('money paid ahead waits for its month, unless that month closes with nothing to bill', async ({
  given,
}) => {
  const { admin, child, of, close, pay } = await family(given);
  await close(9);
  const { id } = await succeeded(
    admin.post(`${of('11')}/adjustments`, { childId: child.id, reason: 'Sortie', amount: 8 }),
  );
  await succeeded(pay(60, { months: ['2026-11'] }));
  expect(await admin.read(`${base}/balances`)).toMatchObject([{ balance: 508, advance: 8 }]);
  await succeeded(admin.delete(`${of('11')}/adjustments/${id}`));
  await close(11);
  expect(await admin.read(`${base}/balances`)).toMatchObject([{ balance: 500, advance: 0 }]);
});

test('recording a payment on an invoice prices nothing', async ({ given, server }) => {
  const { admin, of, close } = await family(given);
  await close(9);
  const statements = await server.statementsOf(async () => {
    await succeeded(admin.post(`${of('09')}/payments`, { amount: 60, method: 'cash' }));
    await succeeded(admin.patch(`${of('09')}/paid`, { paid: true }));
  });
  expect(statements.filter((statement) => /assignments|contracts|daily_rates/.test(statement))).toEqual([]);
});

test('switches that race a closing and a discount never pay twice', async ({ given }) => {
  for (let round = 0; round < 5; round++) {
    const { admin, child, account, of, close } = await family(given.anotherCenter());
    const toggle = () => admin.patch(`${of('09')}/paid`, { paid: true });
    const discount = admin.post(`${of('09')}/adjustments`, {
      childId: child.id,
      reason: 'Remise',
      amount: -10,
    });
    await Promise.all([toggle(), close(9), toggle(), discount, toggle()]);
    const { entries } = await admin.read(`${account}/account`);
    expect(entries.filter(({ kind }) => kind === 'payment').map(({ payment }) => payment.amount)).toBeOneOf([
      [560],
      [550],
    ]);
  }
});
