import { setImmediate as settle } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { takingTurns } from './turns.ts';

test('tasks start in order, a few at a time, and one that fails gives up its turn', async () => {
  const inTurn = takingTurns(2);
  const started = [];
  const tasks = [0, 1, 2, 3].map((id) =>
    inTurn('a centre', () => new Promise((resolve, reject) => started.push({ id, resolve, reject }))),
  );
  const outcomes = Promise.allSettled(tasks);
  await settle();
  expect(started.map(({ id }) => id)).toEqual([0, 1]);

  started[1].reject(new Error('damaged'));
  await settle();
  expect(started.map(({ id }) => id)).toEqual([0, 1, 2]);

  started[0].resolve();
  await settle();
  for (const { resolve } of started) resolve();
  expect((await outcomes).map(({ status }) => status)).toEqual([
    'fulfilled',
    'rejected',
    'fulfilled',
    'fulfilled',
  ]);
});

test('centres take one turn each', async () => {
  const inTurn = takingTurns(1);
  const order = [];
  await Promise.all(
    ['a', 'a', 'a', 'a', 'b', 'c', 'b'].map((owner) => inTurn(owner, async () => order.push(owner))),
  );
  expect(order.join('')).toBe('aabcaba');
});
