import { fold } from '#contract/names.ts';
import { pastelOf, pastels } from '#web/ui/pastels.ts';

function theme(emoji: string, color: string, french: string, english: string) {
  return { emoji, color, keywords: new Set(fold(`${french} ${english}`).split(' ')) };
}

/** The first that matches wins. A name is in its author's language, so both are always read. */
const themes = [
  theme(
    '🎨',
    pastels.rose,
    'art artistique peinture dessin coloriage collage gommette bricolage modeler modelage créatif créative',
    'paint painting drawing colouring coloring craft clay playdough',
  ),
  theme('🌳', pastels.mint, 'parc jardin jardinage potager forêt nature', 'park garden gardening forest'),
  theme('🐰', pastels.butter, 'zoo ferme animaux poney', 'farm animal pony'),
  theme(
    '🍎',
    pastels.peach,
    'repas déjeuner dîner goûter collation cuisine pâtisserie gâteau pique-nique',
    'meal breakfast lunch dinner snack cooking baking picnic',
  ),
  theme(
    '📚',
    pastels.sky,
    'lecture lire livre conte histoire bibliothèque médiathèque',
    'read reading book story stories storytime tale library',
  ),
  theme(
    '🎵',
    pastels.lilac,
    'musique musical musicale danse chant chanson comptine bal',
    'music dance dancing song singing rhyme',
  ),
  theme(
    '⚽',
    pastels.mint,
    'extérieur dehors sortie promenade balade sport motricité gym yoga ballon vélo piscine',
    'outdoor outside outing walk ball bike swimming',
  ),
  theme('🧸', pastels.butter, 'jeu jouet libre dînette puzzle', 'play playtime game toy'),
];

/** Whole words, so that "départ" is not art. Each also counts without a plural's ending, and split at its hyphens. */
function wordsOf(name: string): string[] {
  return (fold(name).match(/[\p{L}-]+/gu) ?? [])
    .flatMap((word) => [word, ...word.split('-')])
    .flatMap((word) => [word, word.replace(/[sx]$/, '')]);
}

/** The emoji and background class of an activity. The same name always looks the same. */
export function lookOf(name: string): { emoji: string; color: string } {
  const words = wordsOf(name);
  const match = themes.find(({ keywords }) => words.some((word) => keywords.has(word)));
  return match ?? { emoji: '✨', color: pastelOf(fold(name)) };
}
