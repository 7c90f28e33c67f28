import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  addDays,
  addMonthsToDay,
  ageInMonths,
  dayFrom,
  daysBetween,
  isDay,
  isInstant,
  isTimeZone,
  lastDayOf,
  mondayOf,
  weekdayOf,
} from './days.ts';

test.each([
  ['2024-02-29', true],
  ['2026-02-29', false],
  ['2026-02-30', false],
  ['2026-13-01', false],
  ['2026-1-1', false],
  ['0001-01-01', false],
  ['9999-12-31', false],
])('%s is a day: %s', (text, expected) => {
  expect(isDay(text)).toBe(expected);
});

test.each([
  ['2026-11-30T23:30:00Z', true],
  ['2026-11-30T23:30+01:00', true],
  ['2026-11-30T23:30:00', false],
  ['2026-02-30T10:00:00Z', false],
  ['2026-11-30T24:00:00Z', false],
])('%s is an instant: %s', (text, expected) => {
  expect(isInstant(text)).toBe(expected);
});

test.each([
  ['2026-11-30T23:30:00Z', 'Europe/Paris', '2026-12-01'],
  ['2026-11-01T00:00:00.000Z', 'America/Martinique', '2026-10-31'],
  ['2026-10-24T22:00:00Z', 'Europe/Paris', '2026-10-25'],
  ['2026-11-01', 'America/Martinique', '2026-11-01'],
])('%s in %s is %s', (given, zone, day) => {
  expect(dayFrom(given, zone)).toBe(day);
});

test('a time zone is a known name', () => {
  expect(['Europe/Paris', 'Indian/Reunion', 'Paris', '+01:00', ''].map(isTimeZone)).toEqual([
    true,
    true,
    false,
    false,
    false,
  ]);
});

test('months end where they should', () => {
  expect(['2028-02', '2026-02', '2026-12'].map(lastDayOf)).toEqual([
    '2028-02-29',
    '2026-02-28',
    '2026-12-31',
  ]);
  expect(addMonthsToDay('2027-01-31', 1)).toBe('2027-02-28');
});

test.each([
  ['2024-02-29', '2027-02-27', 35],
  ['2024-02-29', '2027-02-28', 36],
  ['2024-02-29', '2028-02-28', 47],
  ['2024-02-29', '2028-02-29', 48],
  ['2027-03-01', '2026-12-15', 0],
])('born on %s, on %s a child is %i months old', (birthDate, today, months) => {
  expect(ageInMonths(birthDate, today)).toBe(months);
});

test('day arithmetic goes there and back, and weeks start on Monday', () => {
  const property = fc.property(fc.integer({ min: -9000, max: 9000 }), (count) => {
    const day = addDays('2026-10-25', count);
    expect([isDay(day), daysBetween('2026-10-25', day), weekdayOf(mondayOf(day))]).toEqual([true, count, 1]);
  });
  fc.assert(property, { seed: 5 });
});
