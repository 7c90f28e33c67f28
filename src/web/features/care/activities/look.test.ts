import { expect, test } from 'vitest';
import { lookOf } from './look.ts';

test.for([
  ['🎨', ['Arts plastiques', "Atelier d'art", 'PEINTURE', 'Finger painting']],
  ['🌳', ['Sortie au parc', 'Jeux au jardin', 'Gardening']],
  ['🐰', ['Sortie au zoo', 'Mini-ferme', 'Farm visit']],
  ['🍎', ['Goûter', 'gouter', 'Repas', 'Pique-nique', 'Lunch']],
  ['📚', ['Contes', 'Bibliotheque', 'Story time']],
  ['🎵', ['Éveil musical', 'Danse', 'Nursery rhymes']],
  ['⚽', ['Jeux extérieurs', 'Motricité libre', 'Outdoor play']],
  ['🧸', ['Jeux libres', 'Free play']],
  ['✨', ['Départ', 'Parcours', 'Fermeture', 'Jeudi', 'Transport', 'Party', 'Bread', '']],
])('%s', ([emoji, names]) => {
  expect(names.filter((name) => lookOf(name).emoji !== emoji)).toEqual([]);
});

test('names without a keyword share out the six pastels, whatever their case', () => {
  const colors = [...'abcdef'].map((letter) => lookOf(`Atelier ${letter}`).color);
  expect(new Set(colors).size).toBe(6);
  expect(lookOf('ÉVEIL')).toEqual(lookOf('eveil'));
});
