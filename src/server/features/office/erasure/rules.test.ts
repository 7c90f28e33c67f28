import { expect, test } from 'vitest';
import { scheduleOf, toWarnOf } from './rules.ts';

test.for([
  ['2026-12-15', undefined, '2027-01-01', '2029-12-15', false],
  ['2028-02-29', undefined, '2028-03-01', '2031-02-28', false],
  ['2020-01-01', undefined, '2027-01-01', '2027-01-31', false],
  ['2020-01-01', '2027-01-31', '2027-03-01', '2027-01-31', true],
  ['2026-12-15', '2027-12-15', '2027-12-20', '2029-12-15', false],
])(
  'archived on %s, announced for %s, seen on %s: %s',
  ([archivedOn, announcedOn, today, eraseOn, isWarned]) => {
    expect(scheduleOf({ archivedOn, announcedOn }, 3, today)).toEqual({ eraseOn, isWarned });
  },
);

test('one warning covers the records of the following weeks', () => {
  const records = ['2027-01-31', '2027-03-02', '2027-03-03'].map((eraseOn) => ({ eraseOn, isWarned: false }));
  expect(toWarnOf(records, '2026-12-31')).toEqual([]);
  expect(toWarnOf(records, '2027-01-01')).toEqual(records.slice(0, 2));
});
