import { solveHere } from '#server/platform/solver/highs.ts';
import { occupancyOn } from '#server/features/planning/occupancy/plan.ts';
import { intervalOf } from '#server/features/planning/occupancy/counting.ts';
import { groupsOf } from '#contract/lists.ts';
import { eachDay, weekdayOf } from '#contract/days.ts';
import { chooseBest, chooseInOrder } from './choose.ts';
import {
  array,
  assert,
  asyncProperty,
  boolean,
  constantFrom,
  integer,
  option,
  record,
  subarray,
} from 'fast-check';
import { expect, test } from 'vitest';
import { optionsOf, windowOf } from './demands.ts';

const period = { from: '2027-09-06', until: '2027-09-24' };
const dates = eachDay(period.from, period.until);

const hours = constantFrom(['08:00', '18:00'], ['08:00', '12:30'], ['12:30', '18:00'], ['09:15', '16:45']);
const days = subarray([1, 2, 3], { minLength: 1 });

const request = record({
  // The first two move up during the period.
  birthDate: constantFrom('2026-09-10', '2026-09-20', '2027-03-01', '2025-06-01'),
  from: constantFrom('2027-08-30', '2027-09-06', '2027-09-14'),
  until: constantFrom('2027-09-15', '2028-08-31'),
  hours,
  days,
  otherWeek: option(days, { freq: 2 }),
  isFlexible: boolean(),
  level: integer({ min: 0, max: 2 }),
  isTwin: constantFrom(false, false, false, true),
});

const center = record({
  places: array(integer({ min: 1, max: 2 }), { minLength: 2, maxLength: 2 }),
  total: option(integer({ min: 1, max: 3 })),
  enrolled: array(
    record({ sectionId: constantFrom('babies', 'bigs'), hours, days, until: constantFrom(...dates) }),
    { maxLength: 2 },
  ),
});

function planOf({ places, total, enrolled }) {
  const on = (date) =>
    enrolled
      .filter((it) => it.days.includes(weekdayOf(date)) && date <= it.until)
      .map(({ sectionId, hours: [start, end] }) => ({ sectionId, stays: [intervalOf({ start, end })] }));
  return {
    opening: total ? [{ setting: 'places', from: '1900-01-01', places: total }] : [],
    sections: [
      { id: 'babies', places: places[0], minMonths: 0, maxMonths: 12 },
      { id: 'bigs', places: places[1], minMonths: 12, maxMonths: 48 },
    ],
    closed: new Set(['2027-09-13']),
    days: new Map(dates.map((date) => [date, on(date)])),
  };
}

function candidatesOf(plan, requests) {
  return requests.flatMap(
    ({ hours: [start, end], days: wanted, otherWeek, isFlexible, isTwin, level, ...asking }, index) => {
      const daysAWeek = isFlexible && wanted.length > 1 ? wanted.length - 1 : null;
      const weeks = [wanted, ...(otherWeek && !daysAWeek ? [otherWeek] : [])].map((week) =>
        week.map((weekday) => ({ weekday, start, end })),
      );
      const options = optionsOf(
        plan,
        { ...asking, weeks, daysAWeek, sectionId: null },
        windowOf(asking, period),
      );
      return (isTwin ? ['a', 'b'] : ['']).map((twin) => ({
        id: `${index}${twin}`,
        groupId: String(index),
        level,
        options,
      }));
    },
  );
}

/** By the count of the occupancy pages, which the program shares nothing with. */
function isWithinPlaces(plan, ways) {
  const demands = ways.flatMap((way) => way.demands);
  return [...new Set(demands.map(({ date }) => date))].every((date) => {
    const added = demands.filter((demand) => demand.date === date);
    const full = { ...plan, days: new Map([[date, [...plan.days.get(date), ...added]]]) };
    return ['babies', 'bigs', undefined].every((sectionId) => {
      const before = occupancyOn(plan, date, sectionId).slots;
      return occupancyOn(full, date, sectionId).slots.every(
        ({ booked, places }, index) => booked <= Math.max(places, before[index].booked),
      );
    });
  });
}

const worthOf = (candidates, choice) => [
  ...[2, 1, 0].map((level) => candidates.filter((it) => it.level === level && choice.has(it.id)).length),
  [...choice.values()].reduce((total, { minutes }) => total + minutes, 0),
  ...candidates.map(({ id }) => Number(choice.has(id))),
];

/** Every choice that fits. Twins share one way, and so one set of days. */
function* everyChoice(plan, [group, ...rest], choice = new Map()) {
  if (!group) return yield choice;
  yield* everyChoice(plan, rest, choice);
  for (const way of group[0].options) {
    const next = new Map([...choice, ...group.map(({ id }) => [id, way])]);
    if (isWithinPlaces(plan, [...next.values()])) yield* everyChoice(plan, rest, next);
  }
}

test(
  'the proposal is the best of all choices, ties included, and keeps within the places',
  { timeout: 120_000 },
  async () => {
    let gains = 0;
    await assert(
      asyncProperty(center, array(request, { minLength: 3, maxLength: 7 }), async (structure, requests) => {
        const plan = planOf(structure);
        if (
          dates.some((date) =>
            [undefined, 'babies', 'bigs'].some((id) =>
              occupancyOn(plan, date, id).slots.some(({ booked, places }) => booked > places),
            ),
          )
        )
          return;
        const candidates = candidatesOf(plan, requests);
        const inOrder = await chooseInOrder(plan, candidates);
        const { choice, isProven } = await chooseBest(plan, candidates, inOrder, solveHere);
        const compare = (a, b) => a.map((value, index) => b[index] - value).find(Boolean) ?? 0;
        const [best] = [
          ...everyChoice(
            plan,
            groupsOf(candidates, ({ groupId }) => groupId),
          ),
        ]
          .map((it) => worthOf(candidates, it))
          .toSorted(compare);

        expect([
          worthOf(candidates, choice),
          isProven,
          isWithinPlaces(plan, [...choice.values()]),
          isWithinPlaces(plan, [...inOrder.values()]),
        ]).toEqual([best, true, true, true]);
        gains += Number(compare(best, worthOf(candidates, inOrder)) !== 0);
      }),
      { seed: 20_270_901, numRuns: 120 },
    );
    expect(gains).toBeGreaterThan(10);
  },
);

test('in a long list too, of two equal requests the earlier comes', async () => {
  const plan = planOf({ places: [2, 2], total: null, enrolled: [] });
  const alike = { birthDate: '2027-03-01', ...period, hours: ['08:00', '18:00'], days: [1, 2], level: 0 };
  const candidates = candidatesOf(
    plan,
    Array.from({ length: 100 }, () => alike),
  );
  const late = new Map(candidates.slice(-2).map(({ id, options }) => [id, options[0]]));
  expect([...(await chooseBest(plan, candidates, late, solveHere)).choice.keys()]).toEqual(['0', '1']);
});
