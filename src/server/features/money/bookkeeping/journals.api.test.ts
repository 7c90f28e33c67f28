import { expect, test } from '#test/support/api.ts';
import { owingFamilies, trialBalance } from '#test/support/bank.ts';
import { succeeded } from '#test/support/client.ts';

test('the journals use the centre’s codes, and agree with the aged balances on any day', async ({
  given,
  clock,
}) => {
  const {
    admin,
    payers: [payer],
    close,
  } = await owingFamilies(given, ['Hélène Roux', '2026-11-02', '2026-11-03']);
  await close();
  await succeeded(
    admin.put('/api/journals/codes', {
      changes: [
        { account: 'sales', code: '706100' },
        { account: payer.id, code: '411roux' },
      ],
    }),
  );
  clock.set('2026-12-20T10:00:00+01:00');
  await succeeded(admin.post(`/api/parent/${payer.id}/payments`, { amount: 30, method: 'cash' }));
  expect(await trialBalance(admin)).toEqual({ '411ROUX': 70_00, 706_100: -100_00, 531: 30_00 });

  const agedOn = async (date) =>
    (await admin.read(`/api/journals/aged-balances?date=${date}`)).flatMap(({ owed }) =>
      Object.entries(owed)
        .filter(([, amount]) => amount)
        .flat(),
    );
  expect(
    await Promise.all(
      ['2026-12-14', '2026-12-19', '2027-01-14', '2027-01-15', '2027-02-14', '2027-06-01'].map(agedOn),
    ),
  ).toEqual([[], ['notDue', 100], ['notDue', 70], ['upTo30', 70], ['upTo60', 70], ['older', 70]]);
});
