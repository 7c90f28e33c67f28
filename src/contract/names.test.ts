import { expect, test } from 'vitest';
import { compareNames, initialsOf, matches, isCloseName } from './names.ts';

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

test.for([
  ['06.22.33.44.55', '06 22 33 44 55', true],
  ['+33622334455', '06 22 33 44 55', true],
  ['06 22 33', '+33 (0)6.22.33.44.55', true],
  ['0622334456', '06 22 33 44 55', false],
  ['nguyen', 'Linh N’Guyen', true],
  ["n'guyen", 'Linh Nguyễn', true],
  ['jean luc', 'Jean-Luc', true],
])('searching %s in %s: %s', ([search, text, isFound]) => {
  expect(matches(search, text)).toBe(isFound);
});

test.for([
  ['M. Lefèvre', true],
  ['Monsieur LEFEVRE', true],
  ['Marc', true],
  ['Marc L.', true],
  ['Marc Lefebvre', true],
  ['Lefèvre Marc (le papa)', true],
  ['M. Lefèvre (oncle)', true],
  ['Tonton Marc', true],
  ['Anaïs Lefèvre', false],
  ['Marc Vidal', false],
  ['M.', false],
  ['', false],
])('%s may be Marc Lefèvre: %s', ([name, isClose]) => {
  expect([isCloseName(name, 'Marc Lefèvre'), isCloseName('Marc Lefèvre', name)]).toEqual([isClose, isClose]);
});
