import { expect, test } from 'vitest';
import { rangeIn } from './downloads.ts';

test.for([
  ['bytes=0-9', { start: 0, end: 9 }],
  ['bytes=90-', { start: 90, end: 99 }],
  ['bytes=90-500', { start: 90, end: 99 }],
  ['bytes=-10', { start: 90, end: 99 }],
  ['bytes=-500', { start: 0, end: 99 }],
  ['bytes=100-', undefined],
  ['bytes=9-0', undefined],
  ['bytes=-0', undefined],
  ['bytes=-', undefined],
  ['bytes=0-1,5-6', undefined],
  [undefined, undefined],
])('%s of 100 bytes', ([header, range]) => {
  expect(rangeIn(header, 100)).toEqual(range);
});
