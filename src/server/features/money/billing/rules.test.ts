import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { addDays } from '#contract/days.ts';
import { isIban } from '#contract/features/identity/centers/rules.ts';
import { sum } from '#contract/money.ts';
import { chargeOf, linesFor } from '#server/features/money/tariffs/rules.ts';
import {
  addressLines,
  correctedTogether,
  divideCharges,
  isUnusual,
  monthsDue,
  documentNumber,
  overbilledChildren,
  readStatementId,
  statementId,
} from './rules.ts';

const day = fc.nat(29).map((offset) => addDays('2026-11-01', offset));
const rates = fc.array(fc.record({ from: day, amount: fc.nat(9999) }), { maxLength: 3 });
const shares = fc
  .tuple(fc.nat(100), fc.nat(100))
  .map(([a, b]) => [Math.min(a, b), Math.abs(a - b), 100 - Math.max(a, b)]);

test('whatever the days, rates and shares, the payers’ parts add up to the children’s charges', () => {
  const child = fc.tuple(fc.uniqueArray(day, { minLength: 1 }), shares);
  const property = fc.property(rates, fc.array(child, { maxLength: 5 }), (dated, children) => {
    const charges = children.map(([days, split], index) => ({
      childId: `child ${index}`,
      childName: '',
      lines: linesFor(
        days,
        dated.toSorted((a, b) => a.from.localeCompare(b.from)),
      ),
      shares: split.map((share, payer) => ({ parentId: `payer ${payer}`, share })),
    }));
    const { byPayer, withoutPayer } = divideCharges(charges);

    expect(withoutPayer).toEqual([]);
    expect(sum([...byPayer.values()].flat().map(({ part }) => part))).toBe(
      sum(charges.map(({ lines }) => chargeOf(lines))),
    );
    expect(
      overbilledChildren(
        [...byPayer.values()].map((parts) => ({ children: parts })),
        charges,
      ).size,
    ).toBe(0);
  });
  fc.assert(property, { seed: 1 });
});

test('a statement’s id reads back, and nothing else does', () => {
  const key = { month: '2026-11', parentId: '0a1b2c3d-0000-4000-8000-000000000000' };
  expect(readStatementId(statementId(key))).toEqual(key);
  for (const id of ['', key.parentId, `2026-13_${key.parentId}`, '2026-11_x', `${statementId(key)}_1`]) {
    expect(readStatementId(id)).toBeUndefined();
  }
});

test.each([
  ['invoice', 1, 'F-2026-0001'],
  ['credit_note', 12, 'A-2026-0012'],
  ['invoice', 12_345, 'F-2026-12345'],
])('%s number %i is %s', (kind, sequence, number) => {
  expect(documentNumber(kind, 2026, sequence)).toBe(number);
});

test.each([
  [
    { address: '1 rue A', postalCode: '13001', city: 'Marseille', country: 'France' },
    ['1 rue A', '13001 Marseille'],
  ],
  [{ address: null, postalCode: null, city: 'Genève', country: 'Suisse' }, ['Genève', 'Suisse']],
  [{ address: null, postalCode: null, city: null, country: null }, []],
])('the address %j is written %j', (address, lines) => {
  expect(addressLines(address)).toEqual(lines);
});

test('whatever changes after closing, one correction leaves each child that it touches billed exactly once', () => {
  const month = fc.array(
    fc.tuple(
      fc.uniqueArray(day, { maxLength: 3 }),
      fc.oneof(shares, fc.constantFrom([100], [0, 100], [0, 0, 100])),
    ),
    { minLength: 3, maxLength: 3 },
  );
  const chargesOf = (children) =>
    children.map(([days, split], childId) => ({
      childId,
      lines: linesFor(days, [{ from: '2026-01-01', amount: 415 }]),
      shares: split.map((share, parentId) => ({ parentId, share })),
    }));
  const partsOf = (contents, childId) =>
    sum(
      contents.flatMap(({ children }) =>
        children.filter((it) => it.childId === childId).map(({ part }) => part),
      ),
    );

  const property = fc.property(month, month, fc.nat(2), (before, after, first) => {
    const [invoiced, now] = [before, after].map((facts) => divideCharges(chargesOf(facts)).byPayer);
    const statements = [0, 1, 2].map((payer) => ({
      draft: { children: now.get(payer) ?? [] },
      invoice: invoiced.has(payer) ? { document: { children: invoiced.get(payer) } } : undefined,
    }));
    const together = correctedTogether(statements[first], statements);
    const standing = statements.map((it) =>
      together.includes(it) ? it.draft : (it.invoice?.document ?? { children: [] }),
    );

    expect(together[0]).toBe(statements[first]);
    for (const { childId, lines } of chargesOf(after)) {
      const asBefore = chargeOf(chargesOf(before)[childId].lines);
      expect([asBefore, chargeOf(lines)]).toContain(partsOf(standing, childId));
    }
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});

test.each([
  ['2026-11-20', '2026-12-02', 3, []],
  ['2026-11-20', '2026-12-03', 3, ['2026-11']],
  ['2026-12-01', '2026-12-28', 3, []],
  ['2026-11-30', '2027-03-01', 3, ['2026-11', '2026-12', '2027-01']],
  ['2026-12-31', '2027-01-01', 1, ['2026-12']],
])(
  'a centre made on %s has, on %s and closing on day %i, these months due: %j',
  (createdOn, today, closingDay, due) => {
    expect(monthsDue(createdOn, today, closingDay)).toEqual(due);
  },
);

test.each([
  [40_000, 20_000, false],
  [40_001, 20_000, true],
  [9999, 20_000, true],
  [1500, 200, false],
])('%i cents after %i is unusual: %s', (total, previous, expected) => {
  expect(isUnusual(total, previous)).toBe(expected);
});

test.each([
  ['FR1420041010050500013M02606', true],
  ['DE89370400440532013000', true],
  ['FR1420041010050500013M02607', false],
  ['FR1420041010050500031M02606', false],
  ['FR760000000000000000000097', false],
  ['FR14', false],
  ['=1+1', false],
])('%s is an IBAN: %s', (iban, expected) => {
  expect(isIban(iban)).toBe(expected);
});
