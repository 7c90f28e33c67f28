import { expect, test } from 'vitest';
import { completions, countriesIn, frenchRegions } from './rules.ts';

const countries = countriesIn('fr').map(({ name }) => name);

test.for([
  ['ile', frenchRegions, ['Île-de-France']],
  ['cote azur', frenchRegions, ["Provence-Alpes-Côte d'Azur"]],
  ['no', frenchRegions, ['Normandie', 'Nouvelle-Aquitaine']],
  ['Bretagne', frenchRegions, []],
  [' ', frenchRegions, []],
  ['allem', countries, ['Allemagne']],
])('"%s" is completed', ([typed, names, expected]) => {
  expect(completions(typed, names)).toEqual(expected);
});

test('there are at most 8 completions, and those that start with the text come first', () => {
  expect(completions('a', countries)).toHaveLength(8);
  expect(completions('fr', countries)[0]).toBe('France');
});
