import { expect, test } from 'vitest';
import { historyOf, parseConversation } from './conversation.ts';
import { formatReply, plainReply } from './formatting.ts';

const good = { id: 'a', role: 'user', text: 'Bonjour' };

test.for([
  null,
  '',
  '{',
  '{}',
  '"text"',
  ...[null, { ...good, text: 1 }, { ...good, role: 'system' }].map((bad) => JSON.stringify([good, bad])),
])('the stored conversation %s is dropped whole', (stored) => {
  expect(parseConversation(stored)).toEqual([]);
});

test('a sound one is kept, whatever its ids', () => {
  expect(parseConversation(JSON.stringify([good, { role: 'assistant', text: '' }]))).toEqual([
    { id: '0', role: 'user', text: 'Bonjour' },
    { id: '1', role: 'assistant', text: '' },
  ]);
});

test('a history is cut to what the server takes, never through a character', () => {
  const history = historyOf(Array.from({ length: 50 }, () => ({ ...good, text: `\0${'🎨'.repeat(6000)}` })));
  expect(history).toHaveLength(40);
  expect(history[0]).toEqual({ role: 'user', text: '🎨'.repeat(4999) });
});

test.for([
  ['## **Idées**\n\n- **Un** jeu\n* *calme*\n\n---\n\n2. Deux', 'Idées\n\n• Un jeu\n• calme\n\n2. Deux'],
  ['17 * 4,15 * 2 et 2*3*4', '17 * 4,15 * 2 et 2*3*4'],
  ['-5 € et **pas fini', '-5 € et **pas fini'],
  ['<b>a</b> ![b](https://example.org/c)', '<b>a</b> ![b](https://example.org/c)'],
])('%j reads as %j', ([text, plain]) => {
  expect(plainReply(text)).toBe(plain);
});

test('bold, italics and nesting are kept as data', () => {
  const spans = [{ text: 'a', style: 'strong' }, { text: ' b ' }, { text: 'c', style: 'em' }];
  expect(formatReply('  - **a** b *c*')).toEqual([[{ marker: '•', isNested: true, spans }]]);
});

test('a table is read as one, between the lines around it', () => {
  const reply = 'Voici :\n| Enfant | Jours |\n|:--|--:|\n| **Zoé** | 12 |\nC’est tout.';
  expect(formatReply(reply)).toMatchObject([
    [{ spans: [{ text: 'Voici :' }] }],
    {
      rows: [
        [[{ text: 'Enfant' }], [{ text: 'Jours' }]],
        [[{ text: 'Zoé', style: 'strong' }], [{ text: '12' }]],
      ],
    },
    [{ spans: [{ text: 'C’est tout.' }] }],
  ]);
});
