import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { psuRate } from '#contract/features/money/psu/rules.ts';
import { psuRateOn, scaleWith } from './rules.ts';

const scale = scaleWith([]);
const rate = (monthlyResources, children, disabledChildren, day, kind = 'creche') =>
  psuRate(scale, kind, { monthlyResources, children, disabledChildren }, day);

test.each([
  ['3,000 € and 2 children', [3000_00, 2, 0, '2026-06-01'], 155],
  ['the same with one AEEH child', [3000_00, 2, 1, '2026-06-01'], 124],
  ['5,000 €, where floats give 3.09', [5000_00, 1, 0, '2026-06-01'], 310],
  ['9,000 € under the 6,000 € ceiling', [9000_00, 1, 0, '2024-08-31'], 371],
  ['9,000 € the next day', [9000_00, 1, 0, '2024-09-01'], 433],
  ['9,000 € under the 8,500 € ceiling', [9000_00, 1, 0, '2025-09-01'], 526],
  ['no income', [0, 1, 0, '2026-06-01'], 50],
  ['an unknown income', [null, 2, 0, '2026-06-01'], 439],
  ['a day before the first row', [0, 1, 0, '2023-06-01'], 47],
])('the hourly price of %s', (_, given, expected) => {
  expect(rate(...given).hourlyRate).toBe(expected);
});

test.each([
  ['creche', [619, 516, 413, 310, 310, 310, 310, 206, 206]],
  ['micro_creche', [619, 516, 413, 310, 310, 310, 310, 206, 206]],
  ['family_creche', [516, 413, 310, 310, 310, 206, 206, 206, 206]],
])('the effort rates of a %s, from 1 to 9 children', (kind, efforts) => {
  expect(efforts.map((_, index) => rate(0, index + 1, 0, '2026-06-01', kind).effort)).toEqual(efforts);
});

test('a year with no row takes the latest, and says so', () => {
  expect(rate(0, 1, 0, '2026-12-31').isScaleMissing).toBe(false);
  expect(rate(0, 1, 0, '2027-01-01')).toMatchObject({ scaleFrom: '2026-01-01', isScaleMissing: true });
});

test('a price follows its household’s declarations and the centre’s rows', () => {
  const facts = {
    kind: 'creche',
    edits: [{ ...scale.at(-1), from: '2027-01-01', floor: 1000_00 }],
    households: {
      anais: [
        { from: '2026-03-01', monthlyResources: 3000_00, children: 2, disabledChildren: 0 },
        { from: '2026-10-15', monthlyResources: 0, children: 2, disabledChildren: 0 },
      ],
    },
  };
  const days = ['2026-02-28', '2026-10-14', '2026-10-15', '2027-01-01'];
  expect(days.map((day) => psuRateOn(facts, 'anais', day).hourlyRate)).toEqual([526, 155, 42, 52]);
  expect(psuRateOn(facts, 'moussa', '2026-10-15')).toMatchObject({ hourlyRate: 526, bound: 'unknown' });
});

test('the price is within half a cent, rises with income, and falls with each child', () => {
  const income = fc.nat(12_000_00);
  const property = fc.property(income, income, fc.integer({ min: 1, max: 9 }), (base, more, children) => {
    const { hourlyRate, resources, effort } = rate(base, children, 0, '2026-06-01');
    const error = hourlyRate * 1_000_000 - resources * effort;
    expect(error > -500_000 && error <= 500_000).toBe(true);
    expect(rate(base + more, children, 0, '2026-06-01').hourlyRate).toBeGreaterThanOrEqual(hourlyRate);
    expect(rate(base, children + 1, 0, '2026-06-01').hourlyRate).toBeLessThanOrEqual(hourlyRate);
  });
  fc.assert(property, { seed: 9 });
});
