import { array, assert, integer, property, tuple } from 'fast-check';
import { expect, test } from 'vitest';
import {
  commonSpans,
  joinSpans,
  minuteOfDay,
  minutesOfAll,
  timeOfMinute,
  withoutSpan,
} from '#contract/hours.ts';
import { halvesOf, offerEnd } from './rules.ts';

test.for([
  [20, 20],
  [60, 30],
  [900, 300],
  [14_400, 1440],
])('with %i minutes left, an offer is held for %i', ([left, held]) => {
  expect(offerEnd(new Date(0), new Date(left * 60_000)).getTime()).toBe(held * 60_000);
});

test('a day is cut at 13:00, and a morning stays one half', () => {
  expect(halvesOf([{ start: '07:30', end: '18:30' }])).toEqual([
    { start: '07:30', end: '13:00' },
    { start: '13:00', end: '18:30' },
  ]);
  expect(halvesOf([{ start: '08:00', end: '12:00' }])).toEqual([{ start: '08:00', end: '12:00' }]);
});

test('joining, crossing and cutting hours count each minute once', () => {
  const span = tuple(integer({ min: 0, max: 60 }), integer({ min: 1, max: 30 })).map(([from, length]) => ({
    start: timeOfMinute(from),
    end: timeOfMinute(from + length),
  }));
  const covers = (spans, minute) =>
    spans.some(({ start, end }) => minuteOfDay(start) <= minute && minute < minuteOfDay(end));
  const count = (holds) => Array.from({ length: 100 }, (_, minute) => minute).filter(holds).length;
  assert(
    property(array(span, { maxLength: 4 }), span, (spans, one) => {
      expect(
        [joinSpans(spans), commonSpans(spans, [one]), withoutSpan(spans, one)].map(minutesOfAll),
      ).toEqual([
        count((minute) => covers(spans, minute)),
        count((minute) => covers(spans, minute) && covers([one], minute)),
        count((minute) => covers(spans, minute) && !covers([one], minute)),
      ]);
    }),
    { seed: 20_261_231 },
  );
});
