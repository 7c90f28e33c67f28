import { afterEach, expect, test, vi } from 'vitest';
import { weekdayOf } from '#contract/days.ts';
import { holidaysOf } from './holidays.ts';
import { closedDaysOf } from './rules.ts';

afterEach(() => vi.unstubAllEnvs());

const datesOf = (year, region = 'metropole') => holidaysOf(year, region).map(({ date }) => date.slice(5));
const of2027 = '01-01 03-29 05-01 05-06 05-08 05-17 07-14 08-15 11-01 11-11 12-25'.split(' ');

// In Sydney the clocks go back between Easter 2027 and Ascension; in Paris they go forward on Easter Sunday.
test.each([
  ['Europe/Paris', -60],
  ['Australia/Sydney', -660],
  ['America/Martinique', 240],
  ['Pacific/Kiritimati', -840],
])('the holidays are the same on a server in %s', (zone, offset) => {
  vi.stubEnv('TZ', zone);
  expect(new Date('2027-01-01').getTimezoneOffset()).toBe(offset);
  expect(datesOf(2027)).toEqual(of2027);

  const weekdays = { 'Good Friday': 5, 'Easter Monday': 1, 'Ascension Day': 4, 'Whit Monday': 1 };
  for (let year = 2020; year < 2060; year++) {
    const holidays = holidaysOf(year, 'alsace_moselle');
    for (const [moving, weekday] of Object.entries(weekdays))
      expect(weekdayOf(holidays.find(({ name }) => name.en.includes(moving)).date)).toBe(weekday);
  }
});

test.each([
  ['alsace_moselle', ['03-26', '12-26']],
  ['guadeloupe', ['05-27']],
  ['guyane', ['06-10']],
  ['martinique', ['05-22']],
  ['mayotte', ['04-27']],
  ['reunion', ['12-20']],
])('%s adds %j', (region, added) => {
  expect(datesOf(2027, region)).toEqual([...of2027, ...added].toSorted());
});

test('two holidays on one day are one closed day', () => {
  expect(holidaysOf(2008, 'metropole').filter(({ date }) => date === '2008-05-01')).toEqual([
    { date: '2008-05-01', name: { fr: 'Fête du Travail, Ascension', en: 'Labour Day, Ascension Day' } },
  ]);
});

const winter = { firstDay: '2026-12-31', lastDay: '2027-01-09', label: 'Hiver' };

test.each([
  ['nothing chosen', {}, ['12-25 Noël', '01-01 Jour de l’an']],
  ['no holidays', { region: 'none' }, []],
  ['an opened holiday', { openedDays: ['2026-12-25', '2026-01-01'] }, ['01-01 Jour de l’an']],
  ['a closure', { closures: [winter] }, ['12-25 Noël', '12-31 Hiver', '01-01 Jour de l’an', '01-02 Hiver']],
  [
    'a closure over an opened holiday',
    { closures: [{ ...winter, label: null }], openedDays: ['2027-01-01'] },
    ['12-25 Noël', '12-31 Fermeture', '01-01 Fermeture', '01-02 Fermeture'],
  ],
])('closed days over the new year, with %s', (_, chosen, expected) => {
  const calendar = { region: 'metropole', openedDays: [], closures: [], ...chosen };
  const closed = closedDaysOf(calendar, '2026-12-25', '2027-01-02');
  expect(closed.map(({ date, name }) => `${date.slice(5)} ${name.fr}`)).toEqual(expected);
});
