import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { differences, merge, withValueAt } from './merge.ts';

const [mother, father] = [
  { key: 'a', share: '50', suspended: false },
  { key: 'b', share: '50', suspended: false },
];

test.for([
  ['other fields', { a: 1, b: 1 }, { a: 2, b: 1 }, { a: 1, b: 3 }, { a: 2, b: 3 }],
  ['the same change', { a: 1 }, { a: 2 }, { a: 2 }, { a: 2 }],
  ['ticks and unticks', ['a', 'b'], ['a', 'c'], ['b', 'a', 'd'], ['a', 'd', 'c']],
  [
    'two fields of one row',
    [mother, father],
    [mother, { ...father, share: '40' }],
    [mother, { ...father, suspended: true }],
    [mother, { key: 'b', share: '40', suspended: true }],
  ],
  [
    'a row changed here and removed there',
    [mother, father],
    [mother, { ...father, share: '0' }],
    [mother],
    [mother],
  ],
])('%s merge without a clash', ([, base, mine, theirs, merged]) => {
  expect(merge(base, mine, theirs)).toEqual({ merged, clashes: [] });
});

test('a clash is found where its row has moved to, and can be settled there', () => {
  const { merged, clashes } = merge(
    { rows: [mother, father] },
    { rows: [mother, { ...father, share: '40' }] },
    { rows: [{ ...father, share: '100' }] },
  );
  expect(clashes).toEqual([{ path: ['rows', '0', 'share'], mine: '40', theirs: '100' }]);
  expect(withValueAt(merged, clashes[0].path, '100')).toEqual({ rows: [{ ...father, share: '100' }] });
});

test('nothing that the other person saved is sent over, unless it is a clash', () => {
  const values = fc.record({ a: fc.nat(2), b: fc.nat(2), c: fc.nat(2) });
  fc.assert(
    fc.property(values, values, values, (base, mine, theirs) => {
      const { merged, clashes } = merge(base, mine, theirs);
      const overwritten = Object.keys(differences(theirs, merged)).filter(
        (name) => theirs[name] !== base[name],
      );
      expect(overwritten).toEqual(clashes.map(({ path }) => path[0]));
      expect(merged).toMatchObject(differences(base, mine));
    }),
    { seed: 1 },
  );
});
