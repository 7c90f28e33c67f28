import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { divideYear, weightsOf } from './rules.ts';

const lines = (amounts, name) =>
  Object.entries(amounts).map(([childId, amount]) => ({ childId, [name]: amount }));
const charged = (parts, adjusted = {}) => ({
  children: lines(parts, 'part'),
  adjustments: lines(adjusted, 'amount'),
});
const paidMonth = (paid, cesu, statement, family = []) => ({
  month: '2026-11',
  paid,
  cesu,
  weights: weightsOf(statement, family),
});
const added = (amounts) => amounts.reduce((total, amount) => total + amount, 0);

test.each([
  ['a part payment', [100, 0, charged({ zoe: 200, noe: 100 })], { zoe: [67, 0], noe: [33, 0] }],
  ['an odd cent', [1, 1, charged({ zoe: 50, noe: 50 })], { zoe: [1, 1], noe: [0, 0] }],
  ['vouchers', [300, 90, charged({ zoe: 200, noe: 100 })], { zoe: [200, 60], noe: [100, 30] }],
  ['a discount', [200, 0, charged({ zoe: 200, noe: 100 }, { zoe: -100 })], { zoe: [100, 0], noe: [100, 0] }],
  [
    'a discount above its child’s part',
    [50, 0, charged({ zoe: 50, noe: 100 }, { zoe: -100 })],
    { noe: [50, 0] },
  ],
  ['an extra line alone', [40, 0, charged({}, { noe: 40 })], { noe: [40, 0] }],
  ['an overpayment', [600, 0, charged({ zoe: 200, noe: 100 })], { zoe: [400, 0], noe: [200, 0] }],
  ['vouchers refunded by transfer', [250, 300, charged({ zoe: 300 })], { zoe: [250, 250] }],
  ['a refund of last year’s payment', [-50, 0, charged({ zoe: 300 })], { zoe: [-50, 0] }],
  ['a month paid ahead', [101, 0, undefined, ['zoe', 'noe']], { zoe: [51, 0], noe: [50, 0] }],
])('dividing %s', (_, month, expected) => {
  const { children } = divideYear([paidMonth(...month)]);
  expect(Object.fromEntries(children.map(({ childId, total, cesu }) => [childId, [total, cesu]]))).toEqual(
    expected,
  );
});

const byChild = (amount) => fc.dictionary(fc.constantFrom('zoe', 'noe', 'ava', 'leo'), amount);
const signed = fc.integer({ min: -50_000, max: 200_000 });

test('whatever was charged, paid and refunded, the parts add up to the whole', () => {
  const month = fc.tuple(signed, signed, fc.tuple(byChild(fc.nat(90_000)), byChild(signed)));
  const property = fc.property(fc.array(month, { maxLength: 14 }), (months) => {
    const { children, withoutChild } = divideYear(
      months.map(([paid, cesu, on]) => paidMonth(paid, cesu, charged(...on))),
    );

    expect(added(children.map(({ total }) => total)) + withoutChild).toBe(
      added(months.map(([paid]) => paid)),
    );
    for (const { total, cesu, months: detail } of children) {
      expect(added(detail.map(({ amount }) => amount))).toBe(total);
      expect(cesu >= 0 && cesu <= Math.max(0, total)).toBe(true);
    }
  });
  fc.assert(property, { seed: 7 });
});

test('a statement paid in full gives each child their own part, and loses no cent of its vouchers', () => {
  const property = fc.property(
    byChild(fc.integer({ min: 1, max: 90_000 })),
    fc.nat(100),
    (parts, percent) => {
      const paid = added(Object.values(parts));
      const cesu = Math.floor((paid * percent) / 100);
      const { children } = divideYear([paidMonth(paid, cesu, charged(parts))]);

      expect(Object.fromEntries(children.map(({ childId, total }) => [childId, total]))).toEqual({
        ...parts,
      });
      expect(added(children.map((child) => child.cesu))).toBe(cesu);
    },
  );
  fc.assert(property, { seed: 7 });
});

test('a credit is refunded for the child whose contract left it', () => {
  const { children } = divideYear([paidMonth(-5000, 0, charged({ zoe: -8000, noe: 3000 }))]);
  expect(children).toMatchObject([{ childId: 'zoe', total: -5000 }]);
});
