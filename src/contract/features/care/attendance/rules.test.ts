import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { instantAt } from '#contract/clock-time.ts';
import { staysOf } from './rules.ts';

/** `+8` is an arrival and `-17` a departure, in hours from Monday's midnight. */
function passageOf(mark, index) {
  const at = new Date(Date.UTC(2026, 11, 14, Number(mark.slice(1)))).toISOString();
  return {
    id: String(index),
    mark,
    at,
    date: at.slice(0, 10),
    type: mark[0] === '+' ? 'arrival' : 'departure',
  };
}

test.for([
  ['two visits', '+8 -12 +14 -17', ['+8-12', '+14-17']],
  ['repeats', '+8 +9 -17 -18', ['+8-17']],
  ['a departure alone', '-17', []],
  ['back at once', '+8 +12 -12', ['+8-12', '+12']],
  ['gone at once', '-8 +8', ['+8-8']],
  ['past midnight', '+22 -25', ['+22-25']],
  ['a forgotten departure', '+8 +32 -41', ['+8', '+32-41']],
  ['a departure the day after', '+8 -41', ['+8']],
])('%s', ([, marks, visits]) => {
  const stays = staysOf(marks.split(' ').map(passageOf));
  expect(stays.map(({ arrival, departure }) => arrival.mark + (departure?.mark ?? ''))).toEqual(visits);
});

test('visits never overlap, and do not depend on the order of receipt', () => {
  const mark = fc.tuple(fc.constantFrom('+', '-'), fc.nat(60)).map((parts) => parts.join(''));
  const holds = fc.property(fc.array(mark), (marks) => {
    const passages = marks.map(passageOf);
    const stays = staysOf(passages);
    const times = stays.flatMap(({ arrival, departure = arrival }) => [arrival.at, departure.at]);
    expect(times).toEqual(times.toSorted());
    expect(staysOf(passages.toReversed())).toEqual(stays);
  });
  fc.assert(holds, { seed: 8 });
});

test.for([
  ['2026-10-25', undefined, '2026-10-25T00:30:00.000Z'],
  ['2026-10-25', '2026-10-25T01:20:00Z', '2026-10-25T01:30:00.000Z'],
  ['2026-03-29', undefined, undefined],
])('a time corrected to 02:30 in Paris on %s, from %s', ([day, near, instant]) => {
  expect(instantAt(day, '02:30', 'Europe/Paris', near)?.toISOString()).toBe(instant);
});
