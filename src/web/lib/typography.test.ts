import { expect, test } from 'vitest';
import { withFrenchSpacing } from './typography.ts';

test('spaces around French punctuation become non-breaking, in texts at any depth and in functions', () => {
  const texts = withFrenchSpacing({
    ask: { title: 'Supprimer ?' },
    list: ['50 %'],
    quote: (name) => `Dit : « ${name} » ici`,
  });
  expect(texts.ask.title).toBe('Supprimer\u00a0?');
  expect(texts.list).toEqual(['50\u00a0%']);
  expect(texts.quote('Zoé')).toBe('Dit\u00a0: «\u00a0Zoé\u00a0» ici');
});
