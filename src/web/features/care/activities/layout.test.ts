import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { minuteOfDay, timeOfMinute } from '#contract/hours.ts';
import { layOut, shortestMinutes } from './layout.ts';

function lanesOf(spans) {
  const items = spans.split(' ').map((span) => ({ startTime: span.slice(0, 5), endTime: span.slice(6) }));
  return layOut(items)
    .map(({ lane, span, lanes }) => `${lane}+${span}/${lanes}`)
    .join(' ');
}

test.for([
  ['one after the other', '09:00-10:00 10:00-11:00', '0+1/1 0+1/1'],
  ['overlapping, then alone', '09:00-10:30 10:00-11:00 14:00-15:00', '0+1/2 1+1/2 0+1/1'],
  ['a freed lane is used again', '09:00-10:00 09:30-11:00 10:00-12:00', '0+1/2 1+1/2 0+1/2'],
  ['free lanes are filled', '09:00-12:00 09:00-10:00 09:00-10:00 11:00-12:00', '0+1/3 1+1/3 2+1/3 1+2/3'],
  ['a short one hides nothing', '09:00-09:05 09:05-10:00', '0+1/2 1+1/2'],
])('%s', ([, spans, lanes]) => {
  expect(lanesOf(spans)).toBe(lanes);
});

const day = fc.array(
  fc
    .tuple(fc.integer({ min: 7 * 12, max: 19 * 12 - 1 }), fc.integer({ min: 1, max: 48 }))
    .map(([start, length]) => ({
      startTime: timeOfMinute(start * 5),
      endTime: timeOfMinute(Math.min(start + length, 19 * 12) * 5),
    })),
  { maxLength: 25, size: 'max' },
);
const forAnyDay = (check) => fc.assert(fc.property(day, check), { seed: 7, numRuns: 200 });

test('every activity is drawn once, at its times, within the day’s width', () => {
  forAnyDay((items) => {
    const placed = layOut(items);
    expect(placed.map(({ item }) => items.indexOf(item)).toSorted((a, b) => a - b)).toEqual([
      ...items.keys(),
    ]);
    for (const { item, start, end, lane, span, lanes } of placed) {
      expect(start).toBe(minuteOfDay(item.startTime));
      expect(end).toBe(Math.max(minuteOfDay(item.endTime), start + shortestMinutes));
      expect(lane >= 0 && span >= 1 && lane + span <= lanes).toBe(true);
    }
  });
});

const isLeftOf = (a, b) => (a.lane + a.span) * b.lanes <= b.lane * a.lanes;
const areApart = (a, b) => a.end <= b.start || b.end <= a.start || isLeftOf(a, b) || isLeftOf(b, a);

test('no activity covers another', () => {
  forAnyDay((items) => {
    const placed = layOut(items);
    expect(placed.filter((a) => placed.some((b) => a !== b && !areApart(a, b)))).toEqual([]);
  });
});

test('a day has no more lanes than its busiest moment needs', () => {
  forAnyDay((items) => {
    const placed = layOut(items);
    const crowds = placed.map((a) => placed.filter((b) => b.start <= a.start && a.start < b.end).length);
    expect(Math.max(0, ...placed.map(({ lanes }) => lanes))).toBe(Math.max(0, ...crowds));
  });
});
