import { expect, test } from 'vitest';
import { startOfDay } from './day-range.ts';

test.each([
  ['Europe/Paris', '2026-01-15', '2026-01-14T23:00'],
  ['Europe/Paris', '2026-03-29', '2026-03-28T23:00'],
  ['Europe/Paris', '2026-03-30', '2026-03-29T22:00'],
  ['Pacific/Kiritimati', '2026-01-15', '2026-01-14T10:00'],
  ['Asia/Kathmandu', '2026-01-15', '2026-01-14T18:15'],
  ['Pacific/Marquesas', '2026-01-15', '2026-01-15T09:30'],
  ['Etc/GMT+12', '2026-01-15', '2026-01-15T12:00'],
  ['America/Havana', '2026-03-08', '2026-03-08T05:00'],
  ['America/Havana', '2026-11-01', '2026-11-01T04:00'],
])('in %s, %s starts at %s UTC', (zone, day, instant) => {
  expect(startOfDay(day, zone)).toEqual(new Date(`${instant}Z`));
});
