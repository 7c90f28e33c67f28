import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { toCents } from '#contract/money.ts';
import { divideCharges, totalOf } from '#server/features/money/billing/rules.ts';
import { priceOf } from '#server/features/money/tariffs/instalments.ts';
import { attest, cmgWarningsOf } from './cmg-rules.ts';
import { billedByChild, openDaysIn, tabulate } from './report-rules.ts';

const attestOne = (document) =>
  attest([{ month: '2026-11', document }], { isOverweight: () => false, originOf: (id) => id });
const hours = (contractId, minutes, rate, tariff = 'hourly') => ({
  contractId,
  tariff,
  rate,
  lines: [{ kind: 'instalment', minutes, subtotal: priceOf(minutes, rate) }],
  days: [],
});

test.each([
  ['10 € for 16 hours', 16 * 60, [10_00], []],
  ['a cent more', 16 * 60, [10_01], ['price_too_high']],
  ['a minute less', 16 * 60 - 1, [10_00], ['too_few_hours']],
  ['one of two contracts', 60, [9_00, 11_00], ['price_too_high', 'too_few_hours']],
])('the CMG warnings of %s', (_, minutes, rates, expected) => {
  expect(cmgWarningsOf(minutes, rates)).toEqual(expected);
});

test('PSU hours and days on the per-day tariff are not attested', () => {
  const days = [{ days: ['2026-11-02'], rate: 20_00, subtotal: 20_00 }];
  const psu = hours('psu', 600, 1_50, 'psu');
  const children = [
    { childId: 'zoe', lines: days, hourly: [psu, hours('free', 1200, 9_00)], share: 50, part: 107_50 },
    { childId: 'noe', lines: days, hourly: [psu], share: 100, part: 35_00 },
  ];
  expect(attestOne({ children, adjustments: [] })).toMatchObject([
    { childId: 'zoe', minutes: 1200, cost: 90_00 },
  ]);
});

test('a day is open if it is a weekday that is not closed, or if a child came', () => {
  const closed = new Set(['2026-11-11', '2026-11-12']);
  const attended = new Set(['2026-11-07', '2026-11-12']);
  expect(openDaysIn('2026-11', '2026-12-15', { closed, attended, opening: [] })).toHaveLength(21);
  expect(openDaysIn('2026-11', '2026-11-03', { closed, attended, opening: [] })).toHaveLength(2);
});

test('however a month is shared, both papers add up to its statements, and count each hour once', () => {
  const contract = fc.record({
    childId: fc.constantFrom('zoe', 'noe'),
    minutes: fc.integer({ min: 1, max: 12_000 }),
    rate: fc.integer({ min: 1, max: 12_00 }),
    share: fc.integer({ min: 0, max: 100 }),
  });
  const property = fc.property(fc.array(contract, { maxLength: 5 }), fc.nat(50_00), (contracts, discount) => {
    const charges = contracts.map(({ childId, minutes, rate, share }, index) => ({
      childId,
      lines: [],
      hourly: [hours(`contract ${index}`, minutes, rate)],
      shares: [
        { parentId: 'anais', share },
        { parentId: 'moussa', share: 100 - share },
      ],
    }));
    const statements = [...divideCharges(charges).byPayer.values()].map((children) => ({
      children,
      adjustments: [{ childId: children[0].childId, amount: -discount }],
    }));
    const added = (items, key) => items.reduce((total, item) => total + key(item), 0);
    for (const statement of statements)
      expect(added(attestOne(statement), ({ cost }) => cost)).toBe(totalOf(statement));

    const month = '2026-11';
    const rows = [...billedByChild(statements, () => false)].map(([childId, billed]) => ({
      ...billed,
      childId,
      month,
      attendedMinutes: 0,
    }));
    expect(added(rows, (row) => row.billedMinutes)).toBe(added(contracts, ({ minutes }) => minutes));
    const named = [{ id: 'zoe' }, { id: 'noe' }];
    const report = tabulate(rows, named, () =>
      Array.from({ length: 20 }, () => ({ places: 1, minutes: 600 })),
    );
    expect(toCents(report.total.amount)).toBe(added(statements, totalOf));
    expect(added(report.children, ({ total }) => toCents(total.amount))).toBe(added(statements, totalOf));
  });
  fc.assert(property, { seed: 9 });
});
