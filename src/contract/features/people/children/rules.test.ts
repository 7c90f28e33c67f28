import { expect, test } from 'vitest';
import { ageInDays, cotisationState } from './rules.ts';

const today = '2026-12-15';

test.for([
  [null, { kind: 'none' }],
  ['2026-12-14', { kind: 'expired' }],
  ['2026-12-15', { kind: 'expired' }],
  ['2026-12-16', { kind: 'running', daysLeft: 1 }],
  ['2027-12-15', { kind: 'running', daysLeft: 365 }],
  ['2027-12-16', { kind: 'upToDate' }],
])('a cotisation paid until %s', ([paidUntil, state]) => {
  expect(cotisationState(paidUntil, today)).toEqual(state);
});

test('a typed age sorts among birth dates', () => {
  const inOrder = [
    { birthDate: '2027-02-01' },
    { birthDate: '2025-06-01' },
    { age: 2 },
    { birthDate: '2024-02-29' },
  ];
  expect(inOrder.toReversed().toSorted((a, b) => ageInDays(a, today) - ageInDays(b, today))).toEqual(inOrder);
});
