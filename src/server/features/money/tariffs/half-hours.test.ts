import { expect, test } from 'vitest';
import { attendedMinutes, extraMinutes, staysOf } from './half-hours.ts';

const stays = (text) =>
  text.split(' ').map((stay) => ({ from: stay.slice(0, 5), to: stay.slice(6) || null }));

test.each([
  ['08:20-17:10', 0, 9.5],
  ['08:20-17:10', 10, 8.5],
  ['08:19-17:11', 10, 9.5],
  ['08:00-17:00', 0, 9],
  ['08:00-12:10 12:20-13:00', 0, 5],
  ['08:20-08:20', 0, 0],
  ['08:20-', 0, 0],
])('present %s with a tolerance of %i is %d h', (times, tolerance, hours) => {
  expect(attendedMinutes(stays(times), tolerance)).toBe(hours * 60);
});

test.each([
  ['08:30-17:30', '08:30-17:30', 0, 0],
  ['08:30-17:30', '08:30-17:31', 0, 30],
  ['08:30-17:30', '08:30-17:40', 10, 0],
  ['08:30-17:30', '08:30-17:41', 10, 30],
  ['08:30-17:30', '07:55-18:05', 0, 120],
  ['08:30-17:30', '11:00-18:00', 0, 30],
  ['08:30-17:30', '06:40-07:10', 0, 60],
  ['08:30-17:30', '08:30-17:35 17:40-17:50', 0, 30],
  ['08:30-17:30', '08:10-', 0, 30],
  ['08:30-17:30', '18:00-', 0, 0],
  ['08:15-17:15', '08:15-17:15', 0, 0],
  ['08:15-17:15', '08:15-17:20', 0, 15],
  ['08:15-17:15', '08:15-17:20', 5, 0],
])('reserved %s, present %s, with a tolerance of %i, adds %i minutes', (slot, times, tolerance, minutes) => {
  const [start, end] = slot.split('-');
  expect(extraMinutes(stays(times), { start, end }, tolerance)).toBe(minutes);
});

test.each([
  ['2026-10-23', '2026-10-23T06:20:59Z', '2026-10-23T15:00:40Z', ['2026-10-23 08:20 17:00']],
  ['2026-10-26', '2026-10-26T07:20:00Z', null, ['2026-10-26 08:20 null']],
  ['2026-11-30', '2026-11-30T19:00:00Z', '2026-11-30T23:00:00Z', ['2026-11-30 20:00 24:00']],
  [
    '2026-11-30',
    '2026-11-30T19:00:00Z',
    '2026-12-01T06:10:00Z',
    ['2026-11-30 20:00 24:00', '2026-12-01 00:00 07:10'],
  ],
])('a visit of %s from %s to %s is read on the centre’s clock', (date, arrivedAt, leftAt, expected) => {
  const read = staysOf({ date, arrivedAt, leftAt }, 'Europe/Paris');
  expect(read.map((stay) => `${stay.date} ${stay.from} ${stay.to}`)).toEqual(expected);
});

test.each([
  ['the clocks go forward', '2026-03-28T19:00:00Z', '2026-03-29T05:00:00Z', 10],
  ['the clocks go back', '2026-10-24T18:00:00Z', '2026-10-25T06:00:00Z', 12],
  ['it lies within the hour that happens twice', '2026-10-25T00:30:00Z', '2026-10-25T01:30:00Z', 1],
  ['it is an ordinary night', '2026-11-02T19:10:00Z', '2026-11-03T05:00:00Z', 10],
])('hours are real time when %s', (_, arrivedAt, leftAt, hours) => {
  const read = staysOf({ date: arrivedAt.slice(0, 10), arrivedAt, leftAt }, 'Europe/Paris');
  const days = [...new Set(read.map(({ date }) => date))].map((date) =>
    read.filter((it) => it.date === date),
  );
  expect(days.reduce((total, theirs) => total + attendedMinutes(theirs, 0), 0)).toBe(hours * 60);
});

test.each([
  ['07:30-08:30 16:30-18:30', 0],
  ['07:30-08:31 16:29-18:30', 60],
  ['07:30-18:30', 480],
  ['12:10-12:20', 30],
  ['16:10-', 30],
])('with 07:30–08:30 and 16:30–18:30 reserved, present %s adds %i minutes', (times, minutes) => {
  const slots = [
    { start: '07:30', end: '08:30' },
    { start: '16:30', end: '18:30' },
  ];
  expect(extraMinutes(stays(times), { start: '07:30', end: '18:30', slots }, 0)).toBe(minutes);
});
