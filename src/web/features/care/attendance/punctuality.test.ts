import { expect, test } from 'vitest';
import { punctualityOf } from './punctuality.ts';

const hours = [
  { start: '07:30', end: '08:30' },
  { start: '16:30', end: '18:30' },
];

test.for([
  ['expected', '07:40', {}, undefined],
  ['expected', '07:41', {}, 'late'],
  ['expected', '07:41', { delay: { expectedAt: '08:00' } }, undefined],
  ['expected', '07:41', { hasOwnHours: false }, undefined],
  ['expected', '12:00', {}, undefined],
  ['here', '08:41', {}, 'overdue'],
  ['here', '16:25', {}, undefined],
  ['here', '18:41', { hasOwnHours: false }, 'overdue'],
  ['gone', '18:41', {}, undefined],
  ['absent', '08:00', {}, undefined],
])('%s at %s, with %j: %s', ([status, time, more, expected]) => {
  expect(punctualityOf({ status, hours, hasOwnHours: true, ...more }, time)).toBe(expected);
});
