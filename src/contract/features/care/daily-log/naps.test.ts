import { expect, test } from 'vitest';
import { withNapsOnce } from './naps.ts';

const instant = (time) => (time ? `2026-12-14T${time}:00.000Z` : null);

function napOf(times, id) {
  const [at, endedAt] = times.split('-').map(instant);
  return { id: String(id), childId: 'zoe', kind: 'nap', at, endedAt, note: null };
}

test.for([
  ['13:00- 13:02-', '13:00-'],
  ['13:00- 13:02-14:10', '13:00-14:10'],
  ['13:00-14:00 13:02-', '13:00-14:00'],
  ['13:00-14:00 13:45-14:05', '13:00-14:00'],
  ['13:00-14:00 14:00-14:30', '13:00-14:00 14:00-14:30'],
  ['13:00-13:10 13:20-', '13:00-13:10 13:20-'],
  ['09:30- 13:00-14:00', '09:30- 13:00-14:00'],
])('the naps %s read as %s, in any order', ([recorded, expected]) => {
  const naps = recorded.split(' ').map(napOf);
  for (const entries of [naps, naps.toReversed()]) {
    const read = withNapsOnce(entries).map(
      ({ at, endedAt }) => `${at.slice(11, 16)}-${endedAt?.slice(11, 16) ?? ''}`,
    );
    expect(read.join(' ')).toBe(expected);
  }
});

test('two children who sleep together each keep their nap', () => {
  const naps = [napOf('13:00-', 1), { ...napOf('13:00-', 2), childId: 'noe' }];
  expect(withNapsOnce(naps)).toHaveLength(2);
});
