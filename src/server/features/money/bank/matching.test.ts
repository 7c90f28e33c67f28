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
  ['VIR ANNE MARTIN F-2026-0001', 100, 'anne', false],
  ['VIR LINH NGUYEN DEPOT DE GARANTIE', 75, 'linh', false],
  ['REJET VIR EMIS LINH NGUYEN', 75, 'linh', false],
])('“%s” for %i is from %s, surely: %s', ([label, amount, parentId, isSure]) => {
  const match = createMatcher(books)({ date: '2026-12-10', amount, label });
  expect([match.parentId, match.proposal?.isSure]).toEqual([parentId, isSure]);
});

const typed = { id: 'typed', kind: 'already_typed', parentId: 'linh', means: 'transfer' };
const debit = { id: 'debit', kind: 'debit_run', parentId: 'linh', means: 'direct_debit' };

test.for([
  ['before the month that is owed', '2026-06-05', 'VIR LINH NGUYEN', undefined, 'payment', false],
  ['typed two weeks later', '2026-12-01', 'VIR LINH NGUYEN', typed, 'recorded', false],
  ['a month after the one that was typed', '2027-01-14', 'VIR LINH NGUYEN', typed, 'payment', true],
  ['before her debit', '2026-12-10', 'LINH NGUYEN creche', debit, 'payment', true],
  ['on the day of her debit, by unknown means', '2026-12-15', 'LINH NGUYEN creche', debit, 'recorded', false],
  ['as her debit', '2026-12-15', 'PRLV LINH NGUYEN', debit, 'recorded', true],
])('a credit %s', ([, date, label, record, outcome, isSure]) => {
  const recorded = record ? [{ ...record, amount: 75, date: '2026-12-15' }] : [];
  const { proposal } = createMatcher({ ...books, recorded })({ date, amount: 75, label });
  expect(proposal).toMatchObject({ outcome, isSure });
});
