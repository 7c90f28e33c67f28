import { expect, test } from 'vitest';
import { rollWith } from './roll.ts';

const child = (name, walks = true) => ({ id: name, name, walks });
const seen = (name, list) => ({ id: name, name, list });
const roll = {
  at: '2026-12-15T08:00:00Z',
  children: [child('Léa'), child('Zoé')],
  expected: [child('Ali'), child('Tom')],
  leftOpen: [],
  away: [child('Noé', false)],
  adults: [{ id: 'h', name: 'Hélène' }],
};

test('what the device knows moves the reader’s children, and no one else', () => {
  const sightings = [seen('Zoé', 'away'), seen('Noé', 'children'), seen('Ali', 'children')];
  expect(rollWith(roll, true, sightings)).toMatchObject({
    children: [child('Ali'), child('Léa'), child('Noé', false)],
    expected: [child('Tom')],
    adults: roll.adults,
  });
});

test('yesterday’s roll puts no one in the building today', () => {
  expect(rollWith(roll, false, [seen('Zoé', 'expected'), seen('Ali', 'children')])).toMatchObject({
    children: [child('Ali')],
    expected: [child('Zoé')],
    leftOpen: [child('Léa')],
    adults: [],
  });
});
