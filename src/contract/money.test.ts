import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { allocate, hasWholeCents, sum, toCents, toEuros } from './money.ts';

const split = (amount, weights) =>
  allocate(
    amount,
    weights.map((weight) => ({ weight })),
    ({ weight }) => weight,
  ).map(({ part }) => part);

test.each([
  [7055, [50, 50], [3528, 3527]],
  [100, [34, 33, 33], [34, 33, 33]],
  [101, [30, 70], [30, 71]],
  [1, [0, 50, 50], [0, 1, 0]],
  [-7055, [50, 50], [-3528, -3527]],
  [500, [0, 0], [0, 0]],
])('%i split %j gives %j', (amount, weights, parts) => {
  expect(split(amount, weights)).toEqual(parts);
});

test('parts add up to the whole, and each is within a cent of exact', () => {
  const weights = fc.array(fc.integer({ min: 1, max: 1e7 }), { minLength: 1, maxLength: 6 });
  const property = fc.property(fc.integer({ min: -1e9, max: 1e9 }), weights, (amount, given) => {
    const parts = split(amount, given);
    expect(sum(parts)).toBe(amount);
    for (const [index, part] of parts.entries()) {
      expect(Math.abs(part - amount * (given[index] / sum(given)))).toBeLessThan(1);
    }
  });
  fc.assert(property, { seed: 3 });
});

test('any number of cents survives JSON as euros', () => {
  const property = fc.property(fc.integer({ min: -1e9, max: 1e9 }), (amount) => {
    const euros = JSON.parse(JSON.stringify(toEuros(amount)));
    expect([hasWholeCents(euros), toCents(euros)]).toEqual([true, amount]);
  });
  fc.assert(property, { seed: 4, numRuns: 1000 });
});

test.each([4.155, 0.001, 0.1 + 0.2])('%d is not a whole number of cents', (euros) => {
  expect(hasWholeCents(euros)).toBe(false);
});
