import { expect, test } from 'vitest';
import { of } from './elision.ts';

test.each([
  ['Zoé', 'de Zoé'],
  ['Aminata', "d'Aminata"],
  ['Éloïse', "d'Éloïse"],
  ['Œnone', "d'Œnone"],
  ['Yanis', 'de Yanis'],
])('%s gives "%s"', (name, expected) => {
  expect(of(name)).toBe(expected);
});
