import { expect, test } from 'vitest';
import { dueMove } from './rules.ts';

const sections = [
  { id: 'babies', minMonths: 0, maxMonths: 14 },
  { id: 'toddlers', minMonths: 14, maxMonths: 24 },
  { id: 'any', minMonths: null, maxMonths: null },
];
const inSection = (sectionId) => [{ from: '2026-01-01', sectionId }];

test.for([
  [
    'on turning 14 months',
    { birthDate: '2026-01-10', placements: inSection('babies') },
    { from: '2027-03-10', sectionId: 'toddlers' },
  ],
  [
    'today, when overdue',
    { birthDate: '2025-06-01', placements: inSection('babies') },
    { from: '2026-12-15', sectionId: 'toddlers' },
  ],
  [
    'from their entry, for a newcomer',
    { birthDate: '2027-02-01', entryDate: '2027-06-01', placements: [] },
    { from: '2027-06-01', sectionId: 'babies' },
  ],
  [
    'never, when they leave first',
    { birthDate: '2026-01-10', exitDate: '2027-02-28', placements: inSection('babies') },
    undefined,
  ],
  [
    'never, out of the last section',
    { birthDate: '2025-01-10', placements: inSection('toddlers') },
    undefined,
  ],
  [
    'never, out of a section without ages',
    { birthDate: '2026-01-10', placements: inSection('any') },
    undefined,
  ],
])('a child is due to move %s', ([, child, expected]) => {
  expect(dueMove(sections, child, '2026-12-15')).toEqual(expected);
});
