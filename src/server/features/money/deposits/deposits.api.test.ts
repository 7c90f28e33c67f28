import { expect, test } from '#test/support/api.ts';
import { owingFamilies, trialBalance } from '#test/support/bank.ts';
import { succeeded } from '#test/support/client.ts';

test('a deposit counts nowhere until it is set against an invoice, and its rest is returned', async ({
  given,
}) => {
  const {
    admin,
    payers: [payer],
    close,
    balanceOf,
  } = await owingFamilies(given, ['Hélène Roux', '2026-11-02', '2026-11-03']);
  const path = `/api/parent/${payer.id}/deposit`;
  const { moves } = await succeeded(admin.post(path, { amount: 300, method: 'cheque' }));
  await close();
  const figures = async () => [
    await balanceOf(payer),
    (await payer.read('/api/deposits'))[0].held,
    (await admin.read('/api/bookkeeping/2026')).collected,
    (await admin.read('/api/certificates/2026')).certificates.map(({ total }) => total),
    (await trialBalance(admin))[165],
  ];
  expect(await figures()).toEqual([100, 300, 0, [], -300_00]);

  const applied = await Promise.all([admin.post(`${path}/application`), admin.post(`${path}/application`)]);
  expect(applied.map(({ status }) => status).toSorted()).toEqual([201, 409]);
  expect(await figures()).toEqual([0, 200, 100, [100], -200_00]);
  const giveBack = (amount) => admin.post(path, { amount, method: 'transfer', refund: true });
  expect([
    (await giveBack(200.01)).body.code,
    (await admin.delete(`${path}/${moves[0].id}`)).body.code,
  ]).toEqual(['more_than_held', 'more_than_held']);
  await succeeded(giveBack(200));
  expect(await figures()).toEqual([0, 0, 100, [100], 0]);
});
