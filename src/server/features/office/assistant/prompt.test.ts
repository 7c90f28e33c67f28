import { expect, test } from 'vitest';
import { conversationOf } from './prompt.ts';

const user = (text) => ({ role: 'user', text });
const assistant = (text) => ({ role: 'assistant', text });
const long = 'x'.repeat(10_000);

test.for([
  ['no history', [], ['user:?']],
  ['an exchange', [user('a'), assistant('b')], ['user:a', 'assistant:b', 'user:?']],
  ['a greeting first', [assistant('hello'), user('a'), assistant('b')], ['user:a', 'assistant:b', 'user:?']],
  ['a reply that never came', [user('a'), assistant('')], ['user:a\n\n?']],
  [
    'too much to send',
    [user('a'), assistant(long), user('b'), assistant(long)],
    ['user:b', `assistant:${long}`, 'user:?'],
  ],
])('the sides alternate, from the user’s, after %s', ([, history, expected]) => {
  expect(conversationOf(history, '?').map(({ role, content }) => `${role}:${content}`)).toEqual(expected);
});
