import { expect, test } from 'vitest';
import { withTeamWords } from './team-words.ts';

test.for([
  ['Nounous', 'Équipe'],
  ['Nounous :', 'Équipe :'],
  ['Nounous archivées', 'Professionnelles archivées'],
  ['Ajouter une nounou', 'Ajouter une professionnelle'],
  ['Nannies', 'Team'],
  ['Add a nanny', 'Add a team member'],
])('%s reads %s', ([text, expected]) => {
  expect(withTeamWords({ nanny: { text } })).toEqual({ nanny: { text: expected } });
});

test('what someone typed is not reworded', () => {
  expect(withTeamWords({ hello: (name) => `Bonjour, ${name}` }).hello('Nounou Lili')).toBe(
    'Bonjour, Nounou Lili',
  );
});
