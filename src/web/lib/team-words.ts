import { createContext } from 'react';

/** True in a centre that calls its staff a team, not nannies. */
export const TeamWordsContext = createContext(false);

const changes: [RegExp, string][] = [
  [/^Nounous(?=\W*$)/, 'Équipe'],
  [/^Nannies(?=\W*$)/, 'Team'],
  [/^Nannies (?=[io]n the team)/, 'People '],
  [/\bNounou/g, 'Professionnelle'],
  [/\bnounou/g, 'professionnelle'],
  [/\bNanny\b/g, 'Team member'],
  [/\bnanny\b/g, 'team member'],
  [/\bNannies\b/g, 'Team members'],
  [/\bnannies\b/g, 'team members'],
];

/** Rewords a catalogue's fixed texts. Those that take values are left alone, since a value may be someone's own text. */
export function withTeamWords<Texts>(texts: Texts): Texts {
  if (typeof texts === 'string')
    return changes.reduce<string>((text, [from, to]) => text.replace(from, to), texts) as Texts;
  if (texts?.constructor !== Object) return texts;
  return Object.fromEntries(Object.entries(texts).map(([key, text]) => [key, withTeamWords(text)])) as Texts;
}
