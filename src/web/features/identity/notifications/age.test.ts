import { expect, test } from 'vitest';
import { ageOf } from './age.ts';

test.each([
  [-5, 'now', 0],
  [59, 'now', 0],
  [60, 'minutes', 1],
  [3599, 'minutes', 59],
  [3600, 'hours', 1],
  [86_399, 'hours', 23],
  [86_400, 'days', 1],
  [86_400 * 45, 'days', 45],
])('%i seconds read as %s: %i', (seconds, unit, count) => {
  expect(ageOf(seconds * 1000)).toEqual({ unit, count });
});
