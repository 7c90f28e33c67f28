import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { ratioRules, structureKinds } from '#contract/features/identity/centers/rules.ts';
import { headcountOf, leastAgeInMonths, occupancyOf, peakOf, requiredAdults } from './rules.ts';

const baby = { walks: false, months: 8 };
const toddler = { walks: true, months: 71 };
const pupil = { walks: true, months: 72 };
const group = (babies, toddlers, pupils = 0) =>
  headcountOf(
    [babies, toddlers, pupils].flatMap((length, rank) =>
      Array.from({ length }, () => [baby, toddler, pupil][rank]),
    ),
  );

test.each([
  ['micro_creche', 'by_walking', [0, 0], 0],
  ['micro_creche', 'by_walking', [3, 0], 1],
  ['micro_creche', 'by_walking', [0, 4], 2],
  ['micro_creche', 'by_walking', [6, 9], 3],
  ['micro_creche', 'one_for_six', [3, 0], 1],
  ['micro_creche', 'one_for_six', [4, 0], 2],
  ['creche', 'by_walking', [0, 0], 0],
  ['creche', 'by_walking', [0, 1], 2],
  ['creche', 'by_walking', [6, 9], 3],
  ['creche', 'by_walking', [10, 8], 3],
  ['creche', 'by_walking', [10, 9], 4],
  ['creche', 'by_walking', [11, 1], 3],
  ['creche', 'one_for_six', [18, 0], 3],
  ['creche', 'one_for_six', [0, 19], 4],
  ['family_creche', 'by_walking', [1, 0], 2],
  ['mam', 'by_walking', [4, 0], 1],
  ['mam', 'one_for_six', [0, 5], 2],
  ['mam', 'by_walking', [10, 10], 5],
  ['play_center', 'by_walking', [0, 8], 1],
  ['play_center', 'by_walking', [0, 9], 2],
  ['play_center', 'by_walking', [0, 0, 12], 1],
  ['play_center', 'by_walking', [0, 4, 6], 1],
  ['play_center', 'by_walking', [0, 4, 7], 2],
])('%s, %s: %j babies, toddlers and pupils need %i adults', (kind, ratioRule, sizes, adults) => {
  expect(requiredAdults({ kind, ratioRule }, group(...sizes))).toBe(adults);
});

test.each([
  ['micro_creche', 12, 14, { 12: 'within', 13: 'peak', 14: 'peak', 15: 'over' }],
  ['creche', 10, 12, { 12: 'peak', 13: 'over' }],
  ['creche', 60, 69, { 69: 'peak', 70: 'over' }],
  ['creche', null, null, { 500: 'within' }],
  ['mam', 12, 12, { 12: 'within', 13: 'over' }],
  ['mam', 24, 20, { 20: 'within', 21: 'over' }],
  ['mam', null, 20, { 20: 'within', 21: 'over' }],
  ['play_center', 40, 40, { 40: 'within', 41: 'over' }],
])('%s with %s places takes %s children at most', (kind, places, peak, byCount) => {
  expect(peakOf({ kind, places })).toBe(peak);
  for (const [count, occupancy] of Object.entries(byCount))
    expect(occupancyOf({ kind, places }, Number(count))).toBe(occupancy);
});

test.each([
  [{ birthDate: '2025-06-15', statedAge: 4 }, 18],
  [{ statedAge: 1, statedGroup: 'G4' }, 12],
  [{ statedGroup: 'G3' }, 24],
  [{}, 0],
])('a child recorded as %j is at least %i months old', (child, months) => {
  expect(leastAgeInMonths(child, '2026-12-15')).toBe(months);
});

const structures = fc.record({
  kind: fc.constantFrom(...structureKinds),
  ratioRule: fc.constantFrom(...ratioRules),
});
const size = fc.nat(60);

test('one more child never needs fewer adults, and a child who grows up never needs more', () => {
  fc.assert(
    fc.property(structures, size, size, size, (structure, babies, toddlers, pupils) => {
      const needed = (...sizes) => requiredAdults(structure, group(...sizes));
      const chain = [
        needed(babies, toddlers, pupils),
        needed(babies, toddlers, pupils + 1),
        needed(babies, toddlers + 1, pupils),
        needed(babies + 1, toddlers, pupils),
      ];
      expect(chain).toEqual(chain.toSorted((a, b) => a - b));
      expect(chain[1]).toBeGreaterThan(0);
    }),
    { seed: 1 },
  );
});

test('a crèche needs the fewest adults, from two, whose shares cover every child', () => {
  fc.assert(
    fc.property(size, fc.integer({ min: 1, max: 60 }), (babies, toddlers) => {
      const adults = requiredAdults({ kind: 'creche', ratioRule: 'by_walking' }, group(babies, toddlers));
      // In fortieths of an adult, a baby takes 8 and a toddler 5.
      const suffices = (count) => count >= 2 && count * 40 >= babies * 8 + toddlers * 5;
      expect([suffices(adults), suffices(adults - 1)]).toEqual([true, false]);
    }),
    { seed: 1 },
  );
});
