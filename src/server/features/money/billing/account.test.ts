import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { sum } from '#contract/money.ts';
import { receivedOn, refundableOn, settle } from './account.ts';

const months = ['2026-08', '2026-09', '2026-10', '2026-11'];
const amount = fc.integer({ min: -200, max: 900 });
const anyAccount = fc.tuple(
  fc.tuple(
    ...months
      .slice(0, 3)
      .map((month) =>
        fc.record({ month: fc.constant(month), billed: amount, dueOn: fc.constant(`${month}-28`) }),
      ),
  ),
  fc.array(fc.record({ amount: amount.filter(Boolean), months: fc.shuffledSubarray(months) }), {
    maxLength: 6,
  }),
);

test('every cent of a payment is placed once, and no invoice is owed while another is in credit', () => {
  const property = fc.property(anyAccount, ([invoiced, payments]) => {
    const account = settle(invoiced, payments);
    const { allocations, open, balance, advance } = account;
    for (const payment of payments)
      expect(sum(allocations.filter((it) => it.payment === payment).map((it) => it.amount))).toBe(
        payment.amount,
      );
    expect(balance - advance).toBe(sum(invoiced.map(({ billed }) => billed)) - receivedOn(account));
    const left = invoiced.map(({ month }) => open.get(month));
    expect(left.some((it) => it > 0) && left.some((it) => it < 0)).toBe(false);
    for (const month of months)
      expect(refundableOn(account, month)).toBeLessThanOrEqual(Math.max(0, receivedOn(account)));
  });
  fc.assert(property, { seed: 16, numRuns: 300 });
});
