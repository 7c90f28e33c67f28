import { expect, test } from 'vitest';
import { firstClash, firstMondayOf, leaveWithin, reservationsOf, stateOf } from './rules.ts';

const on = (...weekdays) => weekdays.map((weekday) => ({ weekday, start: '09:00', end: '12:00' }));
const schedule = (terms) => ({
  firstDay: '2026-12-16',
  lastDay: '2027-01-31',
  cycleStart: terms.firstDay ?? '2026-12-16',
  endedOn: null,
  closedDays: [],
  ...terms,
});

test('weeks keep alternating through a year of 53 weeks, and around a closed day', () => {
  const reserved = reservationsOf(schedule({ weeks: [on(4), on(1)], closedDays: ['2027-01-14'] }));
  expect(reserved.map(({ date }) => date.slice(5))).toEqual([
    '12-17',
    '12-21',
    '12-31',
    '01-04',
    '01-18',
    '01-28',
  ]);
});

test('an amendment that starts on a week B has its first week A a week later', () => {
  const amendment = { firstDay: '2026-12-23', cycleStart: '2026-12-16' };
  expect([0, 1].map((index) => firstMondayOf(amendment, index))).toEqual(['2026-12-28', '2026-12-21']);
});

test.for([
  ['other weekdays', { weeks: [on(2)] }, undefined],
  ['the other week', { weeks: [[], on(1)] }, undefined],
  ['no weekly hours', { weeks: [[]] }, undefined],
  ['every week', { weeks: [on(1)] }, '2026-12-28'],
  ['a week B that is its week A', { weeks: [[], on(1)], firstDay: '2026-12-21' }, '2026-12-28'],
  ['an end before the day', { weeks: [on(1)], endedOn: '2026-12-27' }, undefined],
])('Mondays of week A against %s', ([, terms, day]) => {
  const mondays = schedule({ weeks: [on(1), []] });
  const other = schedule(terms);
  expect([firstClash(mondays, other), firstClash(other, mondays)]).toEqual([day, day]);
});

test.for([
  ['2026-12-15', null, 'upcoming'],
  ['2027-01-31', null, 'running'],
  ['2027-01-11', '2027-01-10', 'over'],
  ['2026-12-01', '2026-12-15', 'cancelled'],
])('on %s, with an end on %s, it is %s', ([today, endedOn, state]) => {
  expect(stateOf(schedule({ endedOn }), today)).toBe(state);
});

test('a period keeps the leave that falls in it, cut at its ends', () => {
  const between = (firstDay, lastDay) => ({ firstDay: `2026-${firstDay}`, lastDay: `2026-${lastDay}` });
  const leave = [between('08-24', '09-06'), between('02-09', '02-15'), between('06-29', '07-05')];
  expect(leaveWithin(leave, between('07-01', '08-31'))).toEqual([
    between('07-01', '07-05'),
    between('08-24', '08-31'),
  ]);
});
