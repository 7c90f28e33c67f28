import { expect, test } from 'vitest';
import { invoicesIn } from './labels.ts';
import { createMatcher } from './matching.ts';

test.for([
  'F-2026-0012',
  'f20260012',
  'F 2026 0012',
  'FACT N° 2026/12',
  'facture 2026-0012',
  '/MOTIF 2026 0012',
  'F.2026.12',
])('“%s” cites invoice 12 of 2026', (label) => {
  expect(invoicesIn(`VIR ${label} CRECHE`)).toEqual(['2026 12']);
});

test.for(['REF 20260512', 'LE 05 11 2026 12H', 'CAF 2026 11', 'REF 9920260012'])(
  '“%s” cites none',
  (label) => {
    expect(invoicesIn(label)).toEqual([]);
  },
);

const family = (id, firstName, lastName, amounts, childNames = []) => ({
  id,
  firstName,
  lastName,
  childNames,
  open: amounts.map((amount, rank) => ({ month: `2026-1${rank}`, amount })),
});
const books = {
  families: [
    family('anne', 'Anne', 'Martin', [100, 120]),
    family('paul', 'Paul', 'Martin', [100]),
    family('linh', 'Linh', 'N’Guyễn', [75], ['Éloïse Garnier']),
  ],
  invoices: new Map([['2026 1', { parentId: 'anne', month: '2026-11' }]]),
  recorded: [],
  sentBy: () => [],
};

test.for([
  ['VIR MME MARTIN ANNE', 220, 'anne', true],
  ['VIR MARTIN F-2026-0001', 120, 'anne', true],
  ['VIR LINH NGUYEN', 75, 'linh', true],
  ['VIR ANNE MARTIN', 90, 'anne', false],
  ['VIR PAUL MARTIN F-2026-0001', 120, 'anne', false],
  ['VIR MARTIN', 120, 'anne', false],
  ['VIR MARTIN', 100, null, undefined],
  ['VIR M DURAND POUR ELOISE GARNIER', 75, 'linh', false],
  ['VIR INCONNU', 75, 'linh', false],
  ['VIR MARTINEZ ANNE', 33, null, undefined],
])('“%s” for %i is from %s, surely: %s', ([label, amount, parentId, isSure]) => {
  const match = createMatcher(books)({ date: '2026-12-10', amount, label });
  expect([match.parentId, match.proposal?.isSure]).toEqual([parentId, isSure]);
});
