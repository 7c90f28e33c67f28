import { expect, test } from 'vitest';
import { formatIn } from '#contract/format.ts';
import en from './messages/en.ts';
import fr from './messages/fr.ts';
import { sentenceOf } from './sentence.ts';

function inBoth(action, subject = {}, actor = { name: 'Claire' }) {
  return Object.entries({ fr, en }).map(([language, { wording }]) => {
    const { who, did } = sentenceOf({ action, actor, subject }, wording, formatIn(language));
    return `${who} ${did}`;
  });
}

test.for([
  ['child.update', { name: 'Zoé' }, 'a modifié la fiche de Zoé', 'changed Zoé’s record'],
  ['parent.archive', { name: 'Éloïse' }, "a archivé la fiche d'Éloïse", 'archived Éloïse’s record'],
  ['child.restore', { name: null }, "a restauré la fiche d'un enfant", 'restored a child’s record'],
  ['month.close', { month: '2026-10' }, "a clôturé le mois d'octobre 2026", 'closed October 2026'],
  ['child.tickle', { name: 'Zoé' }, 'a effectué une action sur la fiche de Zoé', 'acted on Zoé’s record'],
  [
    'kite.delete',
    { name: 'Zoé' },
    'a supprimé un élément qui concerne Zoé',
    'deleted an item that concerns Zoé',
  ],
  ['kite.fly_high', {}, 'a effectué une action sur un élément', 'acted on an item'],
])('%s', ([action, subject, french, english]) => {
  expect(inBoth(action, subject)).toEqual([`Claire ${french}`, `Claire ${english}`]);
});

test('an actor without a name is still someone', () => {
  expect(inBoth('account.sign_in', {}, { name: null })[1]).toBe('A deleted account signed in');
  expect(inBoth('account.ask_reset', { name: 'Marc' }, null)[1]).toBe(
    'Someone asked for a new password for Marc',
  );
  expect(inBoth('month.close', { month: '2026-11' }, null)[1]).toBe('Frimousse closed November 2026');
});

test.for(['verbs', 'subjects', 'actions'])('both languages word the same %s', (part) => {
  expect(Object.keys(en.wording[part])).toEqual(Object.keys(fr.wording[part]));
});

test('no sentence has a hole when nothing is known of its subject', () => {
  const { actions, subjects } = fr.wording;
  const all = [...Object.keys(actions), ...Object.keys(subjects).map((subject) => `${subject}.update`)];
  expect(
    all.flatMap((action) => inBoth(action)).filter((text) => /undefined|null|_| {2}| $/.test(text)),
  ).toEqual([]);
});
