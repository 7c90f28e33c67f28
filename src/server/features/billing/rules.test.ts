import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { addDays } from '#contract/days.ts';
import { sum } from '#contract/money.ts';
import { chargeOf, linesFor } from '#server/features/tariffs/rules.ts';
import {
  addressLines,
  divideCharges,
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
