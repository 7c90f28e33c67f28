import { expect, test } from 'vitest';
import { changesTo, waking } from './changes.ts';

const bedtime = '2026-12-14T12:00:00.000Z';
const endedAt = '2026-12-14T13:20:00.000Z';

test('a note on a nap under way says nothing of its end, which a colleague may have recorded since', () => {
  const nap = { at: bedtime, endedAt: null, note: null };
  expect(changesTo(nap, { ...nap, note: 'Avec son doudou' })).toStrictEqual({
    note: 'Avec son doudou',
    was: { note: null },
  });
  expect(changesTo({ ...nap, endedAt }, nap)).toStrictEqual({ endedAt: null, was: { endedAt } });
});

test('a note written on waking is added to the nap, and undone with the waking', () => {
  const nap = { note: 'Avec son doudou' };
  expect(waking(nap, endedAt, '')).toStrictEqual({
    changes: { endedAt, was: { endedAt: null } },
    undoing: { endedAt: null, was: { endedAt } },
  });
  expect(waking(nap, endedAt, 'A toussé')).toMatchObject({
    changes: { endedAt, note: 'Avec son doudou\nA toussé' },
    undoing: { endedAt: null, note: 'Avec son doudou' },
  });
});
