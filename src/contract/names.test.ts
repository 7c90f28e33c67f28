import { expect, test } from 'vitest';
import { compareNames, initialsOf, matches } from './names.ts';

test.each([
  ['zoe', 'Zoé Lefèvre', true],
  ['LEFEVRE zo', 'Zoé Lefèvre', true],
  ['duboeuf', 'Jean-Éloi Dubœuf', true],
  ["n'di", 'Moussa N’Diaye', true],
  ['', 'Zoé', true],
  ['noe', 'Zoé', false],
])('"%s" finds %s: %s', (search, name, expected) => {
  expect(matches(search, name)).toBe(expected);
});

test('names sort as in French', () => {
  expect(['Farid', 'Éloïse', 'zoé', 'David'].toSorted(compareNames)).toEqual([
    'David',
    'Éloïse',
    'Farid',
    'zoé',
  ]);
});

test('initials are the first letters of the first and last names', () => {
  expect(['éloïse Garnier', 'Zoé', '<b>Gaëtan Le Gall'].map(initialsOf)).toEqual(['ÉG', 'Z', 'BL']);
});
