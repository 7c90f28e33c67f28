import { legalLimits } from './rules.ts';
import { checkRota } from './check.ts';
import { addDays, eachDay } from '#contract/days.ts';
import { expect, test } from 'vitest';

const week = '2027-01-04';
const dates = eachDay(week, '2027-01-10');
const personOf = (id, more) => ({
  id,
  name: id,
  sectionIds: [],
  isQualified: false,
  countsWithChildren: true,
  dueMinutes: null,
  days: dates.map((date) => ({ date, away: null, unavailable: [] })),
  weeksAround: Array.from({ length: 22 }, () => 0),
  ...more,
});
const shiftOf = (day, times, nannyId = 'a') => {
  const [start, end, from, to] = times.split(' ');
  return {
    nannyId,
    date: addDays(week, day),
    start,
    end,
    breaks: from ? [{ start: from, end: to }] : [],
    sectionId: null,
    isPinned: false,
  };
};
const rulesBroken = (shifts, more) =>
  checkRota(
    {
      week,
      limits: legalLimits,
      people: [personOf('a'), personOf('b')],
      around: [],
      needs: [],
      needsQualified: false,
      months: [],
      ...more,
    },
    shifts,
  ).map(({ rule }) => rule);
const daily = (count, times) => dates.slice(0, count).map((_, day) => shiftOf(day, times));
const tenHours = '08:00 18:20 13:00 13:20';

test.each([
  ['just under six hours', [shiftOf(0, '08:00 13:59')], []],
  ['six hours', [shiftOf(0, '08:00 14:00')], ['break']],
  ['too short a break', [shiftOf(0, '08:00 16:00 12:00 12:15')], ['break']],
  ['too late a break', [shiftOf(0, '08:00 16:00 14:30 15:00')], ['break']],
  ['two shifts', [shiftOf(0, '07:00 10:00'), shiftOf(0, '15:00 19:00')], []],
  ['ten hours', [shiftOf(0, tenHours)], []],
  ['a minute more', [shiftOf(0, '08:00 18:21 13:00 13:20')], ['day_hours']],
  ['eleven hours of rest', [shiftOf(0, '17:00 20:00'), shiftOf(1, '07:00 10:00')], []],
  ['a minute less', [shiftOf(0, '17:00 20:01'), shiftOf(1, '07:00 10:00')], ['day_rest']],
  ['fifty hours', daily(5, tenHours), ['week_hours']],
  ['seven days', daily(7, '08:00 10:00'), ['week_rest']],
])('working time: %s', (_name, shifts, rules) => {
  expect(rulesBroken(shifts)).toEqual(rules);
});

test('the weeks around count, for the average and for rest', () => {
  const tired = personOf('a', {
    weeksAround: Array.from({ length: 22 }, (_, index) => (index < 11 ? 45 * 60 : 0)),
  });
  expect(rulesBroken(daily(3, tenHours), { people: [tired] })).toEqual([]);
  expect(rulesBroken(daily(4, tenHours), { people: [tired] })).toEqual(['average_hours']);
  expect(rulesBroken(daily(6, '16:00 20:00'), { around: [shiftOf(7, '07:00 10:00')] })).toEqual([]);
  expect(rulesBroken(daily(6, '16:00 20:00'), { around: [shiftOf(7, '06:59 10:00')] })).toEqual([
    'week_rest',
  ]);
});

test('cover: the ratio, two adults, a qualified one, and 40 % over the month', () => {
  const need = { date: week, start: '08:15', end: '12:00', children: 6, byRatio: 1, adults: 2, sections: {} };
  const both = [shiftOf(0, '08:15 12:00'), shiftOf(0, '08:00 12:00', 'b')];
  expect(rulesBroken(both, { needs: [need] })).toEqual([]);
  expect(rulesBroken([both[0], shiftOf(0, '08:00 12:00 10:00 10:05', 'b')], { needs: [need] })).toEqual([
    'two_adults',
  ]);
  expect(
    rulesBroken(both, {
      needs: [need],
      people: [personOf('a'), personOf('b', { countsWithChildren: false })],
    }),
  ).toEqual(['two_adults']);
  expect(rulesBroken(both, { needs: [{ ...need, byRatio: 3, adults: 3 }], needsQualified: true })).toEqual([
    'ratio',
    'qualified',
  ]);
  const withOthers = (qualified) =>
    rulesBroken(both, { needs: [need], months: [{ month: '2027-01', required: 775, qualified }] });
  expect([withOthers(400), withOthers(399)]).toEqual([[], ['qualified_share']]);
});
